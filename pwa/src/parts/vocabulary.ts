// The daemon's enums and stable keys, in the household's words.
import labels from "../gen/event-labels.json";
import { EventType } from "../gen/tantalus/v1/events_pb";
import { Availability } from "../gen/tantalus/v1/readings_pb";
import { type Target, TargetStatus } from "../gen/tantalus/v1/targets_pb";
import { type Phrase, say } from "../lib/i18n";
import type { Tone } from "../ui/icon";

interface Term {
  label: string;
  tone: Tone;
}

type Entry = readonly [Tone, ...Phrase];

const UNKNOWN: Entry = ["neutral", "Unknown", "Sin datos"];
const STATES: Partial<Record<Availability, Entry>> = {
  [Availability.IN_STOCK]: ["good", "In stock", "En stock"],
  [Availability.LOCAL_PICKUP]: ["good", "In store", "En tienda"],
  [Availability.PREORDER]: ["good", "Pre-order", "Preventa"],
  [Availability.RESTOCK_SCHEDULED]: ["warn", "Back soon", "Vuelve pronto"],
  [Availability.COMING_SOON]: ["accent", "Coming soon", "Próximamente"],
  [Availability.OUT_OF_STOCK]: ["neutral", "Sold out", "Agotado"],
  [Availability.UNAVAILABLE_REGION]: ["neutral", "Not sold here", "No se vende aquí"],
  [Availability.MARKETPLACE_ONLY]: ["warn", "Resellers only", "Solo terceros"],
};

const NEWS: Phrase = ["News", "Novedad"];
const EVENT_LABELS: Record<string, string[]> = labels;
const EVENT_TONES: Partial<Record<EventType, Tone>> = {
  [EventType.SALE_OPEN]: "good",
  [EventType.RESTOCK]: "good",
  [EventType.LOCAL_RESTOCK]: "good",
  [EventType.PREORDER_OPEN]: "good",
  [EventType.PRICE_THRESHOLD_CROSSED]: "good",
  [EventType.SOLD_OUT]: "neutral",
  [EventType.NEEDS_HUMAN]: "warn",
  [EventType.HEALTH_DEGRADED]: "warn",
  [EventType.HEALTH_RECOVERED]: "good",
};

function term([tone, ...phrase]: Entry): Term {
  return { tone, label: say(phrase) };
}

export function stateTerm(state: Availability): Term {
  return term(STATES[state] ?? UNKNOWN);
}

export function eventTerm(type: EventType): Term {
  const [english = NEWS[0], spanish = NEWS[1]] = EVENT_LABELS[EventType[type]] ?? [];
  return { tone: EVENT_TONES[type] ?? "accent", label: say([english, spanish]) };
}

export function isBuyable(state: Availability): boolean {
  return [Availability.IN_STOCK, Availability.LOCAL_PICKUP, Availability.PREORDER].includes(state);
}

/** It can be bought, by a reading that is current. */
export function isOnSale({ lastState, stale, status }: Target): boolean {
  return isBuyable(lastState) && !stale && status !== TargetStatus.PAUSED;
}

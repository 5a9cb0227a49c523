import { signal } from "@preact/signals";
import { may } from "../api/session";
import type { WatcherMode } from "../gen/tantalus/v1/watchers_pb";
import type { Entry, Feature, Screen, WatcherView } from "./feature";

export const FEATURES = Object.values(
  import.meta.glob<Feature>("../screens/*/feature.ts", { eager: true, import: "default" }),
);

// A fixed path, such as /finds/new, comes before a pattern that would match it.
const SCREENS = FEATURES.flatMap(({ screens = [] }) => screens).sort(
  (a, b) => Number(a.path.includes(":id")) - Number(b.path.includes(":id")),
);

export function screenAt(path: string): { screen: Screen; id: string } | undefined {
  for (const screen of SCREENS) {
    const found = new RegExp(`^${screen.path.replace(":id", "([\\w.:-]+)")}$`).exec(path);
    if (found) return { screen, id: found[1] ?? "" };
  }
}

export function mayOpen(address: string): boolean {
  return may(screenAt(address.replace(/\?.*/, ""))?.screen.needs);
}

/** The household's, as it was last heard. */
export const country = signal(localStorage.getItem("country") ?? "");

function distance(entry: Entry): number {
  if (!entry.country || !country.value) return 0;
  return entry.country === country.value ? -1 : 1;
}

/** The entries that this device may open. */
export function entriesIn(place: Entry["place"]): (Entry & { path: string })[] {
  return SCREENS.filter(({ needs }) => may(needs))
    .flatMap(({ path, entry }) => (entry?.place === place ? [{ ...entry, path }] : []))
    .sort((a, b) => distance(a) - distance(b) || a.order - b.order);
}

export function watcherViewOf(mode: WatcherMode | undefined): WatcherView | undefined {
  return FEATURES.map(({ watcherView }) => watcherView).find((view) => view?.mode === mode);
}

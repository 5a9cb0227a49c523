import { type Timestamp, timestampMs } from "@bufbuild/protobuf/wkt";
import { signal } from "@preact/signals";
import { locale } from "./i18n";
import { common } from "./strings";

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

// Ages keep growing on a screen that is left open.
const tick = signal(0);
setInterval(() => tick.value++, MINUTE_MS / 2);

// Building a formatter costs far more than using one, and a list formats hundreds of prices.
const numberFormats = new Map<string, Intl.NumberFormat>();

function numberFormat(options: Intl.NumberFormatOptions): Intl.NumberFormat {
  const key = locale.value + JSON.stringify(options);
  const format = numberFormats.get(key) ?? new Intl.NumberFormat(locale.value, options);
  numberFormats.set(key, format);
  return format;
}

export function money(amount: string | number, currency: string, { brief = false } = {}): string {
  const unit: Intl.NumberFormatOptions = /^[A-Z]{3}$/.test(currency)
    ? { style: "currency", currency }
    : { minimumFractionDigits: 2 };
  const digits = brief && Number.isInteger(Number(amount)) ? { minimumFractionDigits: 0 } : {};
  return numberFormat({ ...unit, ...digits }).format(Number(amount));
}

/** An amount as a person would type it, which the daemon reads back unchanged. */
export function typedAmount(amount: string | undefined): string {
  const minimumFractionDigits = Number.isInteger(Number(amount)) ? 0 : 2;
  const format = numberFormat({ useGrouping: false, minimumFractionDigits, maximumFractionDigits: 2 });
  return amount ? format.format(Number(amount)) : "";
}

/** The same for what is no money, such as a percentage. */
export function typedNumber(value: number | undefined): string {
  return value === undefined ? "" : numberFormat({ useGrouping: false, maximumFractionDigits: 2 }).format(value);
}

export function percent(fraction: number): string {
  return numberFormat({ style: "percent" }).format(fraction);
}

export function count(value: number): string {
  return numberFormat({}).format(value);
}

function inUnits(ms: number): [number, "minute" | "hour" | "day"] {
  if (Math.abs(ms) < HOUR_MS) return [ms / MINUTE_MS, "minute"];
  return Math.abs(ms) < 2 * DAY_MS ? [ms / HOUR_MS, "hour"] : [ms / DAY_MS, "day"];
}

export function duration(ms: number): string {
  const [amount, unit] = ms % DAY_MS ? inUnits(ms) : [ms / DAY_MS, "day"];
  return numberFormat({ style: "unit", unit, unitDisplay: "long", maximumFractionDigits: 1 }).format(amount);
}

/** "5 min ago" or "in 2 hr". */
export function relative(time: Timestamp | undefined): string {
  if (!time) return common.never;
  void tick.value;
  const ms = timestampMs(time) - Date.now();
  if (Math.abs(ms) < MINUTE_MS) return common.justNow;
  const [amount, unit] = inUnits(ms);
  return new Intl.RelativeTimeFormat(locale.value, { style: "short" }).format(Math.trunc(amount), unit);
}

export function isAhead(time: Timestamp): boolean {
  void tick.value;
  return timestampMs(time) > Date.now();
}

export function moment(time: Timestamp | number): string {
  const date = new Date(typeof time === "number" ? time : timestampMs(time));
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleString(locale.value, {
    year,
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
}

/** A YYYY-MM-DD date, which is the same day in every time zone. */
export function day(date: string): string {
  return new Date(date).toLocaleDateString(locale.value, { dateStyle: "long", timeZone: "UTC" });
}

/** With a capital, unless it opens with a site or a key such as `notify.via`. */
export function sentence(text: string): string {
  return /^[\w-]+\.\w/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);
}

export function dotted(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}

export function kilometres(km: number): string {
  return `${count(km < 10 ? km : Math.round(km))} km`;
}

import type { Release } from "../../gen/tantalus/v1/radar_pb";
import { day, dotted, sentence } from "../../lib/format";
import { locale } from "../../lib/i18n";
import { t } from "./strings";

/** A part of a YYYY-MM-DD or YYYY-MM date, which is the same in every time zone. */
export function datePart(date: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString(locale.value, { ...options, timeZone: "UTC" });
}

export function month(date: string): string {
  return datePart(date, { month: "long", year: "numeric" });
}

export function dayOrMonth(date: string): string {
  return date.length > "YYYY-MM".length ? day(date) : month(date);
}

/** "Today" or "In 12 days", by the daemon's count, which is in the shops' time zone. */
export function countdown({ days, tentative }: Release): string {
  if (days === undefined) return t.noDay;
  const when = new Intl.RelativeTimeFormat(locale.value, { numeric: "auto" }).format(days, "day");
  return dotted(sentence(when), tentative && t.tentative);
}

import type { Target } from "../gen/tantalus/v1/targets_pb";
import { count } from "../lib/format";
import { locale, wordFor, words } from "../lib/i18n";

const UNITS = words("app.units");

export function unitName(unit: string, many = false): string {
  return wordFor(UNITS, unit, { count: many ? 2 : 1 }) ?? unit;
}

export function sizeText(amount: number, unit: string): string {
  return `${count(amount)} ${unitName(unit, amount !== 1)}`;
}

const formats = new Map<string, Intl.NumberFormat>();

/** Under 1 it has a third decimal, which is where washes and gigabytes differ. */
export function fineMoney(amount: string | number, currency: string): string {
  const digits = { minimumFractionDigits: 2, maximumFractionDigits: Number(amount) < 1 ? 3 : 2 };
  const style = /^[A-Z]{3}$/.test(currency) ? ({ style: "currency", currency } as const) : {};
  const key = `${locale.value} ${currency} ${digits.maximumFractionDigits}`;
  const format = formats.get(key) ?? new Intl.NumberFormat(locale.value, { ...style, ...digits });
  formats.set(key, format);
  return format.format(Number(amount));
}

export function perUnit(amount: string | number, currency: string, unit: string): string {
  return `${fineMoney(amount, currency)}/${unitName(unit)}`;
}

/** As a person would type it. One decimal gets a second, and three get a fourth, or they would be read as thousands. */
export function typedPerUnit(amount: string | undefined): string {
  const typed = Number(amount).toLocaleString(locale.value, { useGrouping: false, maximumFractionDigits: 4 });
  return amount ? typed.replace(/[.,](\d|\d{3})$/, "$&0") : "";
}

export function unitPriceOf({ unitPrice, lastCurrency }: Target): string | undefined {
  return unitPrice && perUnit(unitPrice.price, lastCurrency, unitPrice.unit);
}

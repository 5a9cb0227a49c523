import type { Target } from "../gen/tantalus/v1/targets_pb";
import { Grade, type PriceVerdict } from "../gen/tantalus/v1/verdicts_pb";
import type { Policies } from "../gen/tantalus/v1/watchers_pb";
import { money, percent, typedAmount, typedNumber } from "../lib/format";
import { words } from "../lib/i18n";
import { OneOf } from "../ui/fields";
import { Price } from "./price";

export const verdictWords = words("app.price_verdict");
const grades = words("grade");

const SUGGESTED_PCT = 15;

/** Nothing while there is nothing to tell. */
export function gradeOf(verdict: PriceVerdict | undefined) {
  switch (verdict?.grade) {
    case Grade.GREAT:
      return { label: grades.great, tone: "good" } as const;
    case Grade.GOOD:
      return { label: grades.good, tone: "good" } as const;
    case Grade.USUAL:
      return { label: grades.usual, tone: "neutral" } as const;
    case Grade.HIGH:
      return { label: grades.high, tone: "warn" } as const;
    default:
      return undefined;
  }
}

/** How the price adds up, and whether it is a good one. */
export function VerdictLines({ verdict }: { verdict: PriceVerdict | undefined }) {
  if (!verdict?.delivered) return null;
  return (
    <div class="stack tight">
      <p class="toned" data-tone={gradeOf(verdict)?.tone ?? "neutral"}>
        {verdict.sentence}
      </p>
      <p class="soft">{verdict.delivered.sum}</p>
    </div>
  );
}

/** With postage and in the household's currency, as far as they are known. */
export function DeliveredPrice({ target, large, faded }: { target: Target; large?: boolean; faded?: boolean }) {
  const { total, currency } = target.delivered ?? {};
  if (!total || !currency) {
    return <Price amount={target.lastPrice} currency={target.lastCurrency} large={large} faded={faded} />;
  }
  return <Price amount={total} currency={currency} about={currency !== target.lastCurrency} {...{ large, faded }} />;
}

/** A limit that follows the product's history, as it is typed and as it reads. */
export function relativeLimit(policies: Partial<Policies> | undefined) {
  const share = policies?.belowUsualPct;
  if (share) {
    const label = verdictWords.underUsual({ percent: percent(share / 100) });
    return { value: `${typedNumber(share)}%`, label };
  }
  return policies?.newLow ? { value: "low", label: verdictWords.newLow } : undefined;
}

/** A bare number is meant in the currency that its field names, whatever the household's is. */
export function inCurrency(typed: string | undefined, currency: string | undefined): string | undefined {
  const text = typed?.trim();
  return text && currency && /^[\d.,\s]+$/.test(text) ? `${text} ${currency}` : text || undefined;
}

interface SuggestionProps {
  amount: string | undefined;
  currency: string;
  typed: string;
  onPick: (typed: string) => void;
}

export function LimitSuggestions({ amount, currency, typed, onPick }: SuggestionProps) {
  const fixed = amount ? [{ value: typedAmount(amount), label: money(amount, currency, { brief: true }) }] : [];
  const relative = [{ belowUsualPct: SUGGESTED_PCT }, { newLow: true }].flatMap((each) => relativeLimit(each) ?? []);
  return <OneOf label={verdictWords.suggestions} options={[...fixed, ...relative]} value={typed} onChange={onPick} />;
}

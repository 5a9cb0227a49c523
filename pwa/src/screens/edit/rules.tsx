import { issueWith, type Problem } from "../../api/problem";
import { EventType } from "../../gen/tantalus/v1/events_pb";
import { SellerPolicy } from "../../gen/tantalus/v1/targets_pb";
import type { Policies } from "../../gen/tantalus/v1/watchers_pb";
import { typedAmount, typedNumber } from "../../lib/format";
import { verdictWords } from "../../parts/price-verdict";
import { eventTerm } from "../../parts/vocabulary";
import { SelectField, SomeOf, TextField } from "../../ui/fields";
import { Rows, SwitchRow } from "../../ui/rows";
import { t } from "./strings";

const USUAL_ALERTS = [
  EventType.RESTOCK,
  EventType.LOCAL_RESTOCK,
  EventType.SALE_OPEN,
  EventType.PREORDER_OPEN,
  EventType.RESTOCK_DATE_CONFIRMED,
  EventType.PRICE_DROP,
  EventType.PRICE_THRESHOLD_CROSSED,
];
const AMOUNTS = ["priceCeiling", "msrp"] as const;
/** Each with the daemon's default, which an empty field stands for. */
const NUMBERS = {
  scalperMultiplier: 1.5,
  minDropPct: 5,
  requireConfidence: 75,
  revalidateSeconds: 60,
  cooldownMinutes: 20,
};

type NumberRule = keyof typeof NUMBERS;
export type TypedRules = Partial<Record<NumberRule | (typeof AMOUNTS)[number] | "currency" | "priceThreshold", string>>;

function numberError(rule: NumberRule, typed = ""): string | undefined {
  const text = typed.trim();
  if (rule === "revalidateSeconds") return /^\d{0,9}$/.test(text) ? undefined : t.notWhole;
  return /^(\d{1,9}([.,]\d+)?)?$/.test(text) ? undefined : t.notNumber;
}

/** Throws for a number that cannot be read. Prices go as typed, since the daemon reads them. */
export function parsedRules(typed: TypedRules): Partial<Policies> {
  const parsed = Object.entries(typed).map(([rule, text]) => {
    if (rule === "currency") return [rule, text.trim().toUpperCase()];
    if (!text.trim() || !(rule in NUMBERS)) return [rule, text.trim() || undefined];
    const error = numberError(rule as NumberRule, text);
    if (error) throw new Error(`${t[rule as NumberRule]}: ${error}.`);
    return [rule, Number(text.replace(",", "."))];
  });
  const replaced = "priceThreshold" in typed ? { belowUsualPct: undefined, newLow: undefined } : {};
  return { ...replaced, ...Object.fromEntries(parsed) };
}

interface RulesProps {
  policies: Partial<Policies>;
  typed: TypedRules;
  problem?: Problem;
  onPick: (picked: Partial<Policies>) => void;
  onType: (typed: TypedRules) => void;
}

export function Rules({ policies, typed, problem, onPick, onType }: RulesProps) {
  const listed = policies.alertOn?.length ? policies.alertOn : USUAL_ALERTS;
  const alerts = policies.notifySoldOut ? [...new Set([...listed, EventType.SOLD_OUT])] : listed;
  const field = (rule: keyof TypedRules, stored: string) => ({
    value: typed[rule] ?? stored,
    error: issueWith(
      problem,
      rule.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`),
    ),
    onInput: (text: string) => onType({ [rule]: text }),
  });
  return (
    <>
      <SomeOf
        label={t.alertOn}
        options={[...USUAL_ALERTS, EventType.SOLD_OUT].map((value) => ({ value, label: eventTerm(value).label }))}
        values={alerts}
        onChange={(ticked) => {
          // To the daemon an empty list means the usual alerts, so the last one cannot be unticked.
          const alertOn = ticked.length ? ticked : alerts;
          onPick({ alertOn, notifySoldOut: alertOn.includes(EventType.SOLD_OUT) });
        }}
      />
      <Rows>
        <SwitchRow
          title={verdictWords.dropsToDigest}
          on={Boolean(policies.dropsToDigest)}
          onChange={(on) => onPick({ dropsToDigest: on || undefined })}
        />
      </Rows>
      <SelectField
        label={t.seller}
        options={[
          { value: SellerPolicy.RETAIL_ONLY, label: t.shopOnly },
          { value: SellerPolicy.RETAIL_PLUS_MARKETPLACE, label: t.marketplace },
          { value: SellerPolicy.ANY_BELOW, label: t.anyBelow },
        ]}
        value={policies.seller || SellerPolicy.RETAIL_ONLY}
        onChange={(seller) => onPick({ seller })}
      />
      <TextField label={t.currency} kind="code" {...field("currency", policies.currency ?? "")} />
      {AMOUNTS.map((rule) => (
        <TextField key={rule} label={t[rule]} kind="amount" {...field(rule, typedAmount(policies[rule]))} />
      ))}
      {(Object.keys(NUMBERS) as NumberRule[]).map((rule) => {
        const { error, ...rest } = field(rule, typedNumber(policies[rule]));
        return (
          <TextField
            key={rule}
            label={t[rule]}
            kind="amount"
            placeholder={typedNumber(NUMBERS[rule])}
            error={numberError(rule, typed[rule]) ?? error}
            {...rest}
          />
        );
      })}
    </>
  );
}

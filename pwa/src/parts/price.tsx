import type { Availability } from "../gen/tantalus/v1/readings_pb";
import { type Target, TargetStatus } from "../gen/tantalus/v1/targets_pb";
import { money, percent } from "../lib/format";
import { words } from "../lib/i18n";
import { Pill } from "../ui/feedback";
import { stateTerm } from "./vocabulary";
import "./price.css";

const t = words("app.price");

interface PriceProps {
  amount: string | undefined;
  currency: string;
  large?: boolean;
  /** It was converted from another currency. */
  about?: boolean;
  /** It cannot be had at this price now. */
  faded?: boolean;
}

export function Price({ amount, currency, large, about, faded }: PriceProps) {
  if (!amount) return <span class="soft">{t.noPrice}</span>;
  return (
    <span class={`price${large ? " large" : ""}${faded ? " faded" : ""}`}>
      {about && "≈\u00a0"}
      {money(amount, currency)}
    </span>
  );
}

/** The price before a fall. It shows nothing for a rise. */
export function Was({
  before,
  now,
  currency,
  share,
}: {
  before?: string;
  now?: string;
  currency: string;
  share?: boolean;
}) {
  if (!before || !now || Number(before) <= Number(now)) return null;
  const fall = 1 - Number(now) / Number(before);
  return (
    <>
      <s class="soft">
        <span class="unseen">{t.was} </span>
        {money(before, currency)}
      </s>
      {share && fall >= 0.005 && <Pill tone="accent">−{percent(fall)}</Pill>}
    </>
  );
}

/** An old reading never passes for the present state. */
export function StatePill({ state, stale }: { state: Availability; stale?: boolean }) {
  const { label, tone } = stateTerm(state);
  return stale ? <Pill tone="warn">{t.old}</Pill> : <Pill tone={tone}>{label}</Pill>;
}

/** Nothing is known of a page that is not checked. */
export function ShopPill({ target: { status, lastState, stale } }: { target: Target }) {
  return status === TargetStatus.PAUSED ? <Pill>{t.paused}</Pill> : <StatePill state={lastState} stale={stale} />;
}

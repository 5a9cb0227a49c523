import { timestampMs } from "@bufbuild/protobuf/wkt";
import { useMemo, useState } from "preact/hooks";
import { useAction } from "../../api/action";
import { call } from "../../api/client";
import { useQuery } from "../../api/query";
import { AppService, type GetProductResponse, type PriceSeries, type Shop } from "../../gen/tantalus/v1/app_pb";
import { TargetStatus } from "../../gen/tantalus/v1/targets_pb";
import type { Watcher } from "../../gen/tantalus/v1/watchers_pb";
import { download } from "../../lib/files";
import { DAY_MS, money } from "../../lib/format";
import { PriceChart } from "../../parts/chart";
import { cheapestSteps, type Trail } from "../../parts/chart/steps";
import { Figures } from "../../parts/hero";
import { gradeOf, verdictWords } from "../../parts/price-verdict";
import { Button } from "../../ui/button";
import { OneOf, SelectField } from "../../ui/fields";
import { Section } from "../../ui/rows";
import { t } from "./strings";

const { getPriceHistory, exportPriceHistory } = AppService.method;
const TOGETHER = "together";

export function History({ watcher, product }: { watcher: Watcher; product: GetProductResponse }) {
  const [days, setDays] = useState(90);
  const [targetId, setTargetId] = useState("");
  const { data, problem } = useQuery(getPriceHistory, { watcherId: watcher.id, days, delivered: true });
  const shown = (product.shops.find(({ target }) => target?.id === targetId) ?? product.shops[0])?.target;
  const verdict = product.summary?.verdict;
  const own = shown?.delivered?.total ? shown.delivered.currency : shown?.lastCurrency;
  const currency = (shown?.id === targetId ? own : verdict?.currency) || product.currency;
  const { steps, lines } = useMemo(() => {
    if (!data) return {};
    const [trails, from] = [trailsOf(data.series, product.shops), days ? Date.now() - days * DAY_MS : 0];
    const chosen = trails.filter((trail) => shown?.id !== targetId || trail.targetId === targetId);
    const lines = trails.map((trail) => ({ label: trail.shop, steps: cheapestSteps([trail], currency, from) }));
    return { steps: cheapestSteps(chosen, currency, from), lines: targetId === TOGETHER ? lines : undefined };
  }, [data, targetId, currency]);
  const policies = watcher.config?.policies;
  const limit =
    (!shown?.priceThreshold && policies?.currency === currency && policies.priceThreshold) ||
    limitIn(currency, shown?.id === targetId ? [{ target: shown }] : product.shops);
  const exporting = useAction(async () => {
    const { csv } = await call(exportPriceHistory, { watcherId: watcher.id });
    download(`${watcher.name}.csv`, "text/csv", csv.slice());
  });
  const inMoney = (amount?: string) => amount && money(amount, verdict?.currency || product.currency);
  const action = (
    <Button kind="plain" busy={exporting.busy} onClick={exporting.run}>
      {t.csv}
    </Button>
  );
  return (
    <Section title={t.history} action={action}>
      <div class="card padded stack">
        <OneOf
          label={t.range}
          hideLabel
          segmented
          options={[
            { value: 7, label: t.week },
            { value: 30, label: t.month },
            { value: 90, label: t.quarter },
            { value: 365, label: t.year },
            { value: 0, label: t.all },
          ]}
          value={days}
          onChange={setDays}
        />
        <PriceChart
          steps={steps}
          absence={problem?.message}
          currency={currency}
          lines={lines}
          limit={limit ? Number(limit) : undefined}
        />
        {data && data.series.length > 1 && (
          <SelectField
            label={t.shown}
            options={[
              { value: "", label: t.cheapest },
              { value: TOGETHER, label: verdictWords.together },
              ...data.series.map((each) => ({ value: each.targetId, label: each.shop })),
            ]}
            value={targetId}
            onChange={setTargetId}
          />
        )}
        <Figures
          figures={[
            [verdictWords.usual, gradeOf(verdict) && inMoney(verdict?.usual)],
            [t.lowestMonth, inMoney(verdict?.lowest30d)],
            [t.lowestEver, inMoney(verdict?.lowest)],
            [verdictWords.looked, verdict?.lookedDays ? String(verdict.lookedDays) : undefined],
          ]}
        />
      </div>
    </Section>
  );
}

function limitIn(currency: string, shops: readonly Pick<Shop, "target">[]) {
  return shops.find(({ target }) => target?.lastCurrency === currency)?.target?.limit;
}

/** Shops are read at different moments. One whose reading is current holds until the latest of them. */
function trailsOf(series: readonly PriceSeries[], shops: readonly Shop[]): (Trail & PriceSeries)[] {
  const endOf = ({ untilTs }: PriceSeries) => (untilTs ? timestampMs(untilTs) : 0);
  const latest = Math.max(...series.map(endOf));
  return series.map((each) => {
    const target = shops.find((shop) => shop.target?.id === each.targetId)?.target;
    const isCurrent = target?.status === TargetStatus.ACTIVE && !target.stale;
    return { ...each, until: isCurrent ? latest : endOf(each) };
  });
}

import { SlidersHorizontal } from "lucide";
import { useState } from "preact/hooks";
import { useIsShown, useSubmit } from "../../api/action";
import { issueWith } from "../../api/problem";
import { useQuery } from "../../api/query";
import { SystemService } from "../../gen/tantalus/v1/system_pb";
import type { Target } from "../../gen/tantalus/v1/targets_pb";
import { type Watcher, WatcherService } from "../../gen/tantalus/v1/watchers_pb";
import { money, typedAmount } from "../../lib/format";
import { back } from "../../lib/router";
import { common } from "../../lib/strings";
import { channelName } from "../../parts/channel-names";
import { inCurrency, relativeLimit } from "../../parts/price-verdict";
import { shopOf } from "../../parts/trouble";
import { typedPerUnit, unitName } from "../../parts/unit-price";
import { dropOwnLimit, editWatcher, type WatcherEdits } from "../../parts/watcher-changes";
import { IntervalField } from "../../parts/watcher-fields";
import type { ScreenProps } from "../../shell/feature";
import { Button } from "../../ui/button";
import { Form, SomeOf, TextField } from "../../ui/fields";
import { Badge } from "../../ui/icon";
import { FormProblem, Loaded, Page } from "../../ui/page";
import { Fold } from "../../ui/rows";
import { toast } from "../../ui/toast";
import { parsedRules, Rules, type TypedRules } from "./rules";
import { t } from "./strings";

export default function Edit({ id }: ScreenProps) {
  const query = useQuery(WatcherService.method.getWatcher, { watcherId: id });
  return (
    <Page title={t.title} parent={`/product/${id}`}>
      <Loaded query={query}>
        {({ detail }) => detail?.watcher && <WatcherForm watcher={detail.watcher} shops={detail.targets} />}
      </Loaded>
    </Page>
  );
}

/** Holds only what the person changed, so that a live update never wipes a field and nothing else is rewritten. */
function WatcherForm({ watcher, shops }: { watcher: Watcher; shops: readonly Target[] }) {
  const [edits, setEdits] = useState<WatcherEdits>({});
  const [typed, setTyped] = useState<TypedRules>({});
  const [perUnit, setPerUnit] = useState<string>();
  const unitLimit = watcher.config?.policies?.unitThreshold;
  const edit = (more: WatcherEdits) => setEdits({ ...edits, ...more });
  const policies = { ...watcher.config?.policies, ...edits.policies };
  const status = useQuery(SystemService.method.getStatus, {}).data;
  const enabled = Object.entries(status?.channels ?? {}).filter(([, channel]) => channel.enabled);
  const channels = [...new Set([...enabled.map(([name]) => name), ...(watcher.config?.channels ?? [])])].sort();

  const withOwnLimit = shops.filter((shop) => shop.priceThreshold);
  const lone = shops.length === 1 ? withOwnLimit[0] : undefined;
  const limit = typedAmount(lone?.priceThreshold ?? policies.priceThreshold) || relativeLimit(policies)?.value;
  const ownLimits = withOwnLimit.map((shop) => `${shopOf(shop)} ${money(shop.priceThreshold ?? 0, shop.lastCurrency)}`);
  const isShown = useIsShown();

  const save = useSubmit(async () => {
    const rules = parsedRules(typed);
    const replacesOwnLimit = lone && (typed.priceThreshold ?? perUnit) !== undefined;
    if (lone && rules.priceThreshold && !typed.currency) {
      rules.priceThreshold = inCurrency(rules.priceThreshold, lone.lastCurrency);
    }
    const newUnitLimit = perUnit === undefined ? {} : { unitThreshold: perUnit.trim() || undefined };
    await editWatcher(watcher, {
      ...edits,
      policies: { ...edits.policies, ...rules, ...newUnitLimit },
    });
    if (replacesOwnLimit) await dropOwnLimit(lone);
    toast(common.saved);
    if (isShown()) back(`/product/${watcher.id}`);
  });

  return (
    <Form onSubmit={save.run}>
      <div class="card padded stack">
        <TextField
          label={t.name}
          required
          value={edits.name ?? watcher.name}
          error={issueWith(save.problem, "name")}
          onInput={(name) => edit({ name })}
        />
        <TextField
          label={t.limit}
          hint={ownLimits.length && !lone ? t.ownLimits({ shops: ownLimits.join(", ") }) : t.limitHint}
          kind="amount"
          value={typed.priceThreshold ?? limit ?? ""}
          error={issueWith(save.problem, "price_threshold")}
          onInput={(priceThreshold) => setTyped({ ...typed, priceThreshold })}
        />
        {unitLimit && (
          <TextField
            label={t.unitLimit({ unit: unitName(policies.unit ?? "") })}
            kind="amount"
            value={perUnit ?? typedPerUnit(unitLimit)}
            onInput={setPerUnit}
          />
        )}
        <IntervalField
          minutes={edits.intervalMin ?? watcher.intervalMin}
          onChange={(intervalMin) => edit({ intervalMin })}
        />
      </div>
      <Fold start={<Badge icon={SlidersHorizontal} />} title={t.rules} detail={t.rulesDetail}>
        <Rules
          policies={policies}
          typed={typed}
          problem={save.problem}
          onPick={(picked) => edit({ policies: { ...edits.policies, ...picked } })}
          onType={(more) => setTyped({ ...typed, ...more })}
        />
        {channels.length > 0 && (
          <SomeOf
            label={t.channels}
            options={channels.map((value) => ({ value, label: channelName(value, status?.channels[value]?.detail) }))}
            values={edits.channels ?? watcher.config?.channels ?? []}
            onChange={(chosen) => edit({ channels: chosen })}
          />
        )}
        <TextField
          label={t.notes}
          lines={3}
          value={edits.notes ?? watcher.notes}
          onInput={(notes) => edit({ notes })}
        />
      </Fold>
      <div class="dock">
        <div class="stack tight">
          <FormProblem problem={save.problem} fields={["name", "price_threshold"]} />
          <Button kind="primary" busy={save.busy}>
            {common.save}
          </Button>
        </div>
      </div>
    </Form>
  );
}

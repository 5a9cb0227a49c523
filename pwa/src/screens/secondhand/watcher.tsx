import { Pencil, RotateCw } from "lucide";
import { useAction } from "../../api/action";
import { call } from "../../api/client";
import { usePolling } from "../../api/query";
import { canWrite } from "../../api/session";
import { type Watcher, type WatcherDetail, WatcherService } from "../../gen/tantalus/v1/watchers_pb";
import { dotted, duration, MINUTE_MS, percent, relative, sentence } from "../../lib/format";
import { withWait } from "../../parts/retry";
import { WatcherControls } from "../../parts/watcher-controls";
import { IconButton, IconLink } from "../../ui/button";
import { Notice, Pill } from "../../ui/feedback";
import { Page } from "../../ui/page";
import { toast } from "../../ui/toast";
import { scopeOf } from "./draft";
import { Feed } from "./feed";
import { marketName, packName, useMarkets, usePacks } from "./markets";
import { keysIn, placeAndPrice } from "./scope";
import { t } from "./strings";

const FIRST_SWEEP_POLL_MS = 2000;

export default function WatchedSearch({ detail: { watcher, warnings } }: { detail: WatcherDetail }) {
  const sweep = useAction(async () => {
    const { result, queued } = await call(WatcherService.method.runWatcher, { watcherId: watcher?.id });
    if (queued || !result) return toast(t.sweeping);
    toast(
      result.problem
        ? withWait(result.problem, result.retryTs)
        : t.swept({ fresh: result.counts.new ?? 0, cheaper: result.counts.price_drops ?? 0 }),
    );
  });
  // A first sweep raises no event, so nothing else would bring its finds to the screen.
  usePolling(FIRST_SWEEP_POLL_MS, Boolean(watcher?.enabled && !watcher.lastRunTs));
  if (!watcher) return null;
  const actions = canWrite() && (
    <>
      <IconButton icon={RotateCw} label={t.sweepNow} busy={sweep.busy} onClick={sweep.run} />
      <IconLink icon={Pencil} label={t.edit} to={`/finds/watch/${watcher.id}`} />
    </>
  );
  return (
    <Page title={watcher.name} parent="/watching" actions={actions} wide>
      <div class="stack">
        <Summary watcher={watcher} />
        {watcher.lastError && (
          <Notice title={t.blind({ name: watcher.name })}>
            <p>{sentence(watcher.lastError)}</p>
          </Notice>
        )}
        {warnings.map((warning) => (
          <Notice key={warning}>{warning}</Notice>
        ))}
      </div>
      <Feed watcherId={watcher.id} />
    </Page>
  );
}

function Summary({ watcher }: { watcher: Watcher }) {
  const { config, enabled, lastRunTs, intervalMin, notes } = watcher;
  const markets = useMarkets();
  const packs = usePacks().data?.packs ?? [];
  const scope = scopeOf(config, packs, markets);
  const pack = packs.find(({ id }) => id === scope.pack);
  const queries = config?.queries.length ? config.queries : (pack?.defaultQueries ?? []);
  const under = config?.settings?.minUnderRatePct ?? pack?.settingsDefaults?.minUnderRatePct ?? 0;
  const pace = lastRunTs ? t.lastSweep({ when: relative(lastRunTs) }) : enabled && t.firstSweep;
  return (
    <div class="card padded find-summary">
      <div class="stack tight">
        <p class="row-title two-lines">{queries.join(" · ")}</p>
        <p>{dotted(placeAndPrice(scope, pack, markets), under > 0 && t.onlyUnder({ share: percent(under / 100) }))}</p>
        <p class="soft">{dotted(...keysIn(scope).map((key) => marketName(markets, key)), pack && packName(pack))}</p>
        <p class="soft cluster">
          {!enabled && <Pill>{t.paused}</Pill>}
          {dotted(pace, enabled && t.every({ span: duration(intervalMin * MINUTE_MS) }))}
        </p>
        {notes && <p class="soft as-typed">{notes}</p>}
      </div>
      <div class="stack">
        <WatcherControls watcher={watcher} folded />
      </div>
    </div>
  );
}

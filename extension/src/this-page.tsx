import { timestampMs } from "@bufbuild/protobuf/wkt";
import { BellPlus } from "lucide";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useOnce, useSubmit } from "../../pwa/src/api/action";
import { issueWith, type Problem } from "../../pwa/src/api/problem";
import { AppService } from "../../pwa/src/gen/tantalus/v1/app_pb";
import { ExtensionService, type VisitReading } from "../../pwa/src/gen/tantalus/v1/extension_pb";
import type { Offer } from "../../pwa/src/gen/tantalus/v1/readings_pb";
import { type Target, TargetStatus } from "../../pwa/src/gen/tantalus/v1/targets_pb";
import type { PriceVerdict } from "../../pwa/src/gen/tantalus/v1/verdicts_pb";
import { DAY_MS, HOUR_MS, money, sentence, typedAmount } from "../../pwa/src/lib/format";
import { language } from "../../pwa/src/lib/i18n";
import { hostOf } from "../../pwa/src/lib/links";
import { common } from "../../pwa/src/lib/strings";
import { PriceChart } from "../../pwa/src/parts/chart";
import { cheapestSteps } from "../../pwa/src/parts/chart/steps";
import { limitLabel } from "../../pwa/src/parts/limit-sheet";
import { Price, StatePill } from "../../pwa/src/parts/price";
import { inCurrency, LimitSuggestions, VerdictLines } from "../../pwa/src/parts/price-verdict";
import { Button, OutsideButton } from "../../pwa/src/ui/button";
import { Notice, Skeleton } from "../../pwa/src/ui/feedback";
import { Form, TextField } from "../../pwa/src/ui/fields";
import { FormProblem } from "../../pwa/src/ui/page";
import { Rows, SwitchRow } from "../../pwa/src/ui/rows";
import { capture, shopAt } from "./capture";
import { call, type Pairing } from "./daemon";
import { t } from "./strings";

const { readVisit, watchVisit } = ExtensionService.method;
const HISTORY_DAYS = 90;
// The other shops were read a little before this visit, and their prices still hold.
const HOLDS_MS = 2 * HOUR_MS;

interface ThisPageProps {
  tab: chrome.Tab;
  pairing: Pairing;
  onRevoked: () => void;
}

/** Opening the popup is the click that sends the page. */
export function ThisPage({ tab, pairing, onRevoked }: ThisPageProps) {
  const [watched, setWatched] = useState<VisitReading>();
  const sent = useOnce(async () => {
    const isShop = tab.url?.startsWith("http") && !tab.url.startsWith(`${pairing.address}/`);
    const page = isShop && tab.id !== undefined && (await capture(tab.id));
    if (!page) return {};
    const visit = { url: page.url, html: page.html, ageS: page.ageS };
    return { visit, reading: (await call(pairing, readVisit, { visit }, language.value)).reading };
  });
  const watch = useSubmit(async (below: string | undefined) => {
    setWatched((await call(pairing, watchVisit, { visit: sent.data?.visit, below }, language.value)).reading);
  });
  const isRevoked = [sent.problem, watch.problem].some((problem) => problem?.kind === "unpaired");
  useEffect(() => void (isRevoked && onRevoked()), [isRevoked]);

  if (sent.problem && !isRevoked) {
    return (
      <Notice tone="bad" title={sent.problem.message}>
        <Button onClick={sent.retry}>{common.retry}</Button>
      </Notice>
    );
  }
  if (!sent.data) return <Skeleton />;
  const reading = watched ?? sent.data.reading;
  if (!reading || !sent.data.visit) return <Notice tone="neutral">{t.noPage}</Notice>;
  const { offer, problem, recorded, verdict } = reading;
  const [target] = reading.targets;
  const limit = {
    amount: reading.limitAsSet?.amount ?? target?.limit,
    currency: reading.limitAsSet?.currency || offer?.currency || target?.lastCurrency || "",
  };
  const isUnseen = target?.status === TargetStatus.NEEDS_HUMAN || target?.status === TargetStatus.ERROR;
  return (
    <>
      {offer && <Read offer={offer} recorded={recorded} verdict={verdict} />}
      {problem && <Notice tone="neutral">{sentence(problem)}</Notice>}
      {isUnseen && (
        <p class="toned" data-tone="warn">
          {t.onlyVisits}
        </p>
      )}
      {(offer || target) && (
        <Limit
          target={target}
          suggested={verdict?.suggestedLimit}
          limit={limit}
          {...watch}
          isSaved={Boolean(watched)}
        />
      )}
      {target && (
        <History
          key={target.lastReadingTs?.seconds}
          target={target}
          verdict={verdict}
          limit={limit}
          pairing={pairing}
        />
      )}
      {(offer || target) && <Allowing url={sent.data.visit.url} />}
    </>
  );
}

function Read({ offer, recorded, verdict }: { offer: Offer; recorded: boolean; verdict?: PriceVerdict }) {
  return (
    <div class="card padded stack tight">
      <h2 class="one-line">{offer.title}</h2>
      <p class="cluster">
        <Price amount={offer.price} currency={offer.currency} large />
        <StatePill state={offer.availability} />
        {recorded && <small class="soft">{t.recorded}</small>}
      </p>
      {offer.variant && <p class="soft one-line">{offer.variant}</p>}
      {!offer.sure && <p class="soft">{t.guess}</p>}
      {recorded && <VerdictLines verdict={verdict} />}
    </div>
  );
}

interface ShownLimit {
  amount: string | undefined;
  currency: string;
}

interface LimitProps {
  target: Target | undefined;
  suggested: string | undefined;
  limit: ShownLimit;
  run: (below: string | undefined) => void;
  busy: boolean;
  problem?: Problem;
  isSaved: boolean;
}

function Limit({ target, suggested, limit: { amount, currency }, run, busy, problem, isSaved }: LimitProps) {
  const shown = typedAmount(amount);
  const [typed, setTyped] = useState<string>();
  const isWatched = target && target.status !== TargetStatus.PAUSED;
  return (
    // A limit that is left as it was shown is not sent: it may stand for a limit per unit.
    <Form onSubmit={() => run(inCurrency(typed, currency))}>
      <div class="beside">
        <TextField
          label={limitLabel(currency)}
          kind="amount"
          value={typed ?? shown}
          error={issueWith(problem, "below")}
          onInput={setTyped}
        />
        <Button kind={isWatched ? "tinted" : "primary"} icon={isWatched ? undefined : BellPlus} busy={busy}>
          {isWatched ? common.save : t.watch}
        </Button>
      </div>
      {!target && <LimitSuggestions amount={suggested} currency={currency} typed={typed ?? ""} onPick={setTyped} />}
      <FormProblem problem={problem} fields={["below"]} />
      {isSaved && !problem && target && (
        <p class="toned" data-tone="good" role="status">
          {amount ? t.watchingUnder({ limit: money(amount, currency) }) : t.watching}
        </p>
      )}
    </Form>
  );
}

interface HistoryProps {
  target: Target;
  verdict: PriceVerdict | undefined;
  limit: ShownLimit;
  pairing: Pairing;
}

/** The product at its cheapest shop, delivered, which is what the verdict rests on. */
function History({ target, verdict, limit, pairing }: HistoryProps) {
  const { watcherId, lastCurrency } = target;
  const currency = verdict?.currency || lastCurrency;
  const lowest = verdict?.lowest ?? verdict?.price;
  const { data, problem } = useOnce(() =>
    call(pairing, AppService.method.getPriceHistory, { watcherId, days: HISTORY_DAYS, delivered: true }),
  );
  const steps = useMemo(() => {
    if (!data) return undefined;
    const read = data.series.map(({ points, untilTs }) => ({ points, until: untilTs ? timestampMs(untilTs) : 0 }));
    const latest = Math.max(...read.map(({ until }) => until));
    const trails = read.map((each) => (latest - each.until < HOLDS_MS ? { ...each, until: latest } : each));
    return cheapestSteps(trails, currency, Date.now() - HISTORY_DAYS * DAY_MS);
  }, [data]);
  return (
    <div class="card padded stack tight">
      <PriceChart
        steps={steps}
        absence={problem?.message}
        currency={currency}
        limit={limit.amount && limit.currency === currency ? Number(limit.amount) : undefined}
      />
      <div class="history-foot">
        <p class="soft">{lowest && t.lowest({ price: money(lowest, currency) })}</p>
        <OutsideButton kind="plain" url={`${pairing.address}/#/product/${watcherId}`}>
          {t.openApp}
        </OutsideButton>
      </div>
    </div>
  );
}

/** The browser's own permission is the setting, so it can also be withdrawn from the browser's pages. */
function Allowing({ url }: { url: string }) {
  const shop = shopAt(url);
  const [isAllowed, setAllowed] = useState(false);
  const renew = () => chrome.permissions.contains(shop).then(setAllowed);
  useEffect(() => void renew(), []);
  return (
    <Rows>
      <SwitchRow
        title={t.allow({ shop: hostOf(url) })}
        detail={t.allowDetail}
        on={isAllowed}
        onChange={(on) => {
          setAllowed(on);
          (on ? chrome.permissions.request(shop) : chrome.permissions.remove(shop)).finally(renew);
        }}
      />
    </Rows>
  );
}

import { useState } from "preact/hooks";
import { useAction } from "../../api/action";
import { call } from "../../api/client";
import { canWrite } from "../../api/session";
import { AppService, type GetProductResponse } from "../../gen/tantalus/v1/app_pb";
import { TargetService, TargetStatus } from "../../gen/tantalus/v1/targets_pb";
import { type Watcher, WatcherStatus } from "../../gen/tantalus/v1/watchers_pb";
import { moment, money, sentence } from "../../lib/format";
import { hasTrouble, shopOf, Trouble } from "../../parts/trouble";
import { Button } from "../../ui/button";
import { Confirm } from "../../ui/confirm";
import { Notice } from "../../ui/feedback";
import { t } from "./strings";

const TROUBLES_SHOWN = 3;

interface RemarksProps {
  watcher: Watcher;
  product: GetProductResponse;
  warnings: readonly string[];
}

/** What a person should know before believing the price. */
export function Remarks({ watcher, product: { shops, twins }, warnings }: RemarksProps) {
  const [joining, setJoining] = useState(false);
  const troubled = shops.flatMap(({ target }) =>
    target && (hasTrouble(target) || target.warnings.length) ? [target] : [],
  );
  const names = twins.map(({ name }) => name).join(" · ");
  const isOne = twins.length === 1;
  const resting = watcher.snoozedUntilTs ? t.snoozedUntil({ when: moment(watcher.snoozedUntilTs) }) : t.paused;
  async function joinAll() {
    for (const { id } of twins) await call(AppService.method.joinWatchers, { watcherId: watcher.id, otherId: id });
  }
  return (
    <>
      {!watcher.enabled && watcher.status !== WatcherStatus.BOUGHT && (
        <Notice tone="neutral" title={resting}>
          {t.pausedText}
        </Notice>
      )}
      {watcher.enabled && <PausedShops shops={shops} />}
      {shops.map(({ target, listPrice, priceBeforeDiscount }) => {
        if (!target || !listPrice || !priceBeforeDiscount) return null;
        const inMoney = (amount: string) => money(amount, target.lastCurrency);
        return (
          <Notice key={target.id} title={t.falseDiscount}>
            {t.falseDiscountText({ shop: shopOf(target), was: inMoney(listPrice), low: inMoney(priceBeforeDiscount) })}
          </Notice>
        );
      })}
      {troubled.slice(0, TROUBLES_SHOWN).map((target) => (
        <Trouble key={target.id} target={target} />
      ))}
      {!troubled.length && watcher.lastError && <Notice>{sentence(watcher.lastError)}</Notice>}
      {warnings.map((warning) => (
        <Notice key={warning}>{sentence(warning)}</Notice>
      ))}
      {canWrite() && twins.length > 0 && (
        <Notice tone="accent" title={t.twin}>
          <p>{isOne ? t.twinText({ name: names }) : t.twinsText({ names })}</p>
          <Button onClick={() => setJoining(true)}>{t.join}</Button>
        </Notice>
      )}
      {joining && (
        <Confirm
          kind="primary"
          title={t.join}
          text={isOne ? t.joinText({ name: names }) : t.joinAllText({ names })}
          verb={t.join}
          onConfirm={joinAll}
          onClose={() => setJoining(false)}
        />
      )}
    </>
  );
}

function PausedShops({ shops }: Pick<GetProductResponse, "shops">) {
  const resume = useAction(async () => {
    for (const { target } of shops) {
      await call(TargetService.method.updateTarget, { targetId: target?.id, status: TargetStatus.ACTIVE });
    }
  });
  if (!shops.length || shops.some(({ target }) => target?.status !== TargetStatus.PAUSED)) return null;
  return (
    <Notice title={t.shopsPaused({ count: shops.length })}>
      <p>{t.pausedText}</p>
      {canWrite() && (
        <Button busy={resume.busy} onClick={resume.run}>
          {t.resumeShops}
        </Button>
      )}
    </Notice>
  );
}

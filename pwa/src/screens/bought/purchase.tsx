import { useState } from "preact/hooks";
import { call } from "../../api/client";
import { useQuery } from "../../api/query";
import { canWrite } from "../../api/session";
import { BoughtService } from "../../gen/tantalus/v1/bought_pb";
import { type Watcher, WatcherStatus } from "../../gen/tantalus/v1/watchers_pb";
import { moment, money } from "../../lib/format";
import { common } from "../../lib/strings";
import { Button } from "../../ui/button";
import { ConfirmButton } from "../../ui/confirm";
import { Notice } from "../../ui/feedback";
import { detailOf } from "./detail";
import { BoughtSheet } from "./sheets";
import { t } from "./strings";

export default function PurchaseOfWatcher({ watcher }: { watcher: Watcher }) {
  return watcher.status === WatcherStatus.BOUGHT ? <Purchase watcherId={watcher.id} /> : null;
}

function Purchase({ watcherId }: { watcherId: string }) {
  const item = useQuery(BoughtService.method.listPurchases, { watcherId }).data?.purchases.find((each) => each.current);
  const [correcting, setCorrecting] = useState(false);
  const undo = () => call(BoughtService.method.undoPurchase, { watcherId });
  if (!item) return null;
  const { paid, currency, returnDays, watchedUntilTs } = item;
  return (
    <>
      <Notice tone="good" title={paid ? t.boughtFor({ price: money(paid, currency) }) : t.title}>
        <p>{detailOf(item)}</p>
        {watchedUntilTs && <p>{t.watchedUntil({ when: moment(watchedUntilTs) })}</p>}
        {canWrite() && (
          <div class="pair">
            <Button onClick={() => setCorrecting(true)}>{t.correct}</Button>
            <ConfirmButton
              look="tinted"
              title={t.notBought}
              text={t.notBoughtText}
              verb={common.forget}
              onConfirm={undo}
            />
          </div>
        )}
      </Notice>
      {correcting && (
        <BoughtSheet
          watcherId={watcherId}
          paid={paid}
          currency={currency}
          returnDays={paid ? returnDays : undefined}
          onClose={() => setCorrecting(false)}
        />
      )}
    </>
  );
}

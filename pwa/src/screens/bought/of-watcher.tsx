import { useState } from "preact/hooks";
import { call } from "../../api/client";
import { useQuery } from "../../api/query";
import { canWrite } from "../../api/session";
import { AppService } from "../../gen/tantalus/v1/app_pb";
import { BoughtService } from "../../gen/tantalus/v1/bought_pb";
import { type Watcher, WatcherMode, WatcherStatus } from "../../gen/tantalus/v1/watchers_pb";
import { moment, money } from "../../lib/format";
import { common } from "../../lib/strings";
import { Button } from "../../ui/button";
import { ConfirmButton } from "../../ui/confirm";
import { Notice } from "../../ui/feedback";
import { detailOf } from "./detail";
import { BoughtOrSnooze, BoughtSheet } from "./sheets";
import { t } from "./strings";

const OF_ONE_THING = [WatcherMode.AVAILABILITY, WatcherMode.SECONDHAND];

export default function BoughtOfWatcher({ watcher }: { watcher: Watcher }) {
  if (watcher.status === WatcherStatus.BOUGHT) return <Purchase watcherId={watcher.id} />;
  return canWrite() ? <Offer watcher={watcher} /> : null;
}

function Offer({ watcher: { id, mode } }: { watcher: Watcher }) {
  const verdict = useQuery(AppService.method.getProduct, { watcherId: id }).data?.summary?.verdict;
  return (
    <BoughtOrSnooze
      watcherId={id}
      canBuy={OF_ONE_THING.includes(mode)}
      paid={verdict?.price}
      currency={verdict?.currency}
    />
  );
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

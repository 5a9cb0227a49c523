import { useQuery } from "../../api/query";
import { canWrite } from "../../api/session";
import { AppService } from "../../gen/tantalus/v1/app_pb";
import { type Watcher, WatcherMode, WatcherStatus } from "../../gen/tantalus/v1/watchers_pb";
import Purchase from "./purchase";
import { BoughtOrSnooze } from "./sheets";

const OF_ONE_THING = [WatcherMode.AVAILABILITY, WatcherMode.SECONDHAND];

export default function BoughtOfWatcher({ watcher }: { watcher: Watcher }) {
  if (watcher.status === WatcherStatus.BOUGHT) {
    // A product has it under its price.
    return watcher.mode === WatcherMode.AVAILABILITY && !watcher.wishlist ? null : <Purchase watcher={watcher} />;
  }
  return canWrite() ? <Offer watcher={watcher} /> : null;
}

function Offer({ watcher: { id, mode, wishlist } }: { watcher: Watcher }) {
  const verdict = useQuery(AppService.method.getProduct, { watcherId: id }).data?.summary?.verdict;
  return (
    <BoughtOrSnooze
      watcherId={id}
      canBuy={OF_ONE_THING.includes(mode) && !wishlist}
      paid={verdict?.price}
      currency={verdict?.currency}
    />
  );
}

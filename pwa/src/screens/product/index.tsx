import { useQuery } from "../../api/query";
import { WatcherService } from "../../gen/tantalus/v1/watchers_pb";
import { useMarkRead } from "../../parts/mark-read";
import type { ScreenProps } from "../../shell/feature";
import { watcherViewOf } from "../../shell/features";
import { Lazy } from "../../shell/lazy";
import { Loaded, Page } from "../../ui/page";
import { Product } from "./product";
import { t } from "./strings";
import { Wishlist } from "./wishlist";

/** Any watcher, in the view of its mode. */
export default function WatcherScreen({ id }: ScreenProps) {
  const query = useQuery(WatcherService.method.getWatcher, { watcherId: id });
  const detail = query.data?.detail;
  const latest = detail?.recentEvents[0];
  useMarkRead(detail && id, `${latest?.id} ${latest?.status}`);
  if (!detail?.watcher) {
    return (
      <Page title={t.title} parent="/watching" wide>
        <Loaded query={query}>{() => null}</Loaded>
      </Page>
    );
  }
  if (detail.watcher.wishlist) return <Wishlist watcher={detail.watcher} detail={detail} />;
  const view = watcherViewOf(detail.watcher.mode);
  return view ? <Lazy load={view.load} props={{ detail }} /> : <Product watcher={detail.watcher} detail={detail} />;
}

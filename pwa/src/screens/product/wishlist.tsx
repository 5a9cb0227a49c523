import { ExternalLink, Pencil } from "lucide";
import { canWrite } from "../../api/session";
import { AppService, WatcherOrder } from "../../gen/tantalus/v1/app_pb";
import type { Watcher, WatcherDetail } from "../../gen/tantalus/v1/watchers_pb";
import { dotted, relative, sentence } from "../../lib/format";
import { Picture } from "../../parts/picture";
import { ShopPill } from "../../parts/price";
import { DeliveredPrice } from "../../parts/price-verdict";
import { hasTrouble, shopOf, Trouble } from "../../parts/trouble";
import { isOnSale } from "../../parts/vocabulary";
import { CheckNow, WatcherControls } from "../../parts/watcher-controls";
import { IconLink, OutsideButton } from "../../ui/button";
import { Notice } from "../../ui/feedback";
import { Page } from "../../ui/page";
import { Paged } from "../../ui/paged";
import { Row, Rows } from "../../ui/rows";
import { t } from "./strings";

/** A shop's wishlist page has no price of its own, only items. */
export function Wishlist({ watcher, detail: { targets, warnings } }: { watcher: Watcher; detail: WatcherDetail }) {
  const [page] = targets;
  const actions = canWrite() && (
    <>
      <CheckNow watcher={watcher} />
      <IconLink icon={Pencil} label={t.edit} to={`/product/${watcher.id}/edit`} />
    </>
  );
  return (
    <Page title={t.wishlist} parent="/watching" actions={actions}>
      <div class="stack loose">
        <div class="card padded stack">
          <h2>{watcher.name}</h2>
          {page && <span class="soft">{dotted(shopOf(page), page.lastReadingTs && relative(page.lastReadingTs))}</span>}
          <p>{watcher.enabled ? t.wishlistText : t.wishlistPaused}</p>
          <OutsideButton icon={ExternalLink} url={page?.url ?? ""}>
            {t.toWishlist}
          </OutsideButton>
        </div>
        {targets
          .filter((target) => hasTrouble(target) || target.warnings.length)
          .map((target) => (
            <Trouble key={target.id} target={target} />
          ))}
        {warnings.map((warning) => (
          <Notice key={warning}>{sentence(warning)}</Notice>
        ))}
        <Items list={watcher.wishlist} />
        <WatcherControls watcher={watcher} />
      </div>
    </Page>
  );
}

function Items({ list }: { list: string }) {
  return (
    <Paged method={AppService.method.browseWatchers} input={{ onList: list, order: WatcherOrder.OLDEST }}>
      {({ watchers }) =>
        watchers.length > 0 && (
          <Rows>
            {watchers.map(({ watcher, best, image }) => (
              <Row
                key={watcher?.id}
                to={`/product/${watcher?.id}`}
                start={<Picture image={image} name={watcher?.name ?? ""} />}
                title={watcher?.name}
                end={
                  best?.lastPrice && (
                    <>
                      <DeliveredPrice target={best} faded={!isOnSale(best)} />
                      <ShopPill target={best} />
                    </>
                  )
                }
              />
            ))}
          </Rows>
        )
      }
    </Paged>
  );
}

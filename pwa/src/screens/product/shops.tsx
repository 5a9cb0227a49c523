import { Plus } from "lucide";
import { canWrite } from "../../api/session";
import type { Shop } from "../../gen/tantalus/v1/app_pb";
import type { Watcher } from "../../gen/tantalus/v1/watchers_pb";
import { dotted, relative } from "../../lib/format";
import { ShopPill } from "../../parts/price";
import { DeliveredPrice, verdictWords } from "../../parts/price-verdict";
import { shopOf } from "../../parts/trouble";
import { unitPriceOf } from "../../parts/unit-price";
import { isOnSale } from "../../parts/vocabulary";
import { Badge } from "../../ui/icon";
import { Row, Rows, Section } from "../../ui/rows";
import { t } from "./strings";

export function Shops({ watcher, shops }: { watcher: Watcher; shops: readonly Shop[] }) {
  return (
    <Section title={t.shops}>
      <Rows>
        {shops.map(
          ({ target }) =>
            target && (
              <Row
                key={target.id}
                to={`/shop/${target.id}`}
                title={shopOf(target)}
                detail={dotted(
                  target.label,
                  target.lastVariant,
                  target.delivered?.sum ?? (shops.length > 1 && target.lastPrice && verdictWords.postageUnknown),
                  unitPriceOf(target),
                  target.lastReadingTs ? relative(target.lastReadingTs) : t.notRead,
                  target.lastWitness,
                )}
                end={
                  <>
                    <DeliveredPrice target={target} faded={!isOnSale(target)} />
                    <ShopPill target={target} />
                  </>
                }
              />
            ),
        )}
        {canWrite() && <Row to={`/add?to=${watcher.id}`} start={<Badge icon={Plus} />} title={t.addShop} />}
      </Rows>
    </Section>
  );
}

import { ShoppingBag } from "lucide";
import { BoughtService } from "../../gen/tantalus/v1/bought_pb";
import { money } from "../../lib/format";
import { chosenList, ListFilter } from "../../parts/list-filter";
import { Picture } from "../../parts/picture";
import { Price } from "../../parts/price";
import { Empty, Notice } from "../../ui/feedback";
import { Page } from "../../ui/page";
import { Paged } from "../../ui/paged";
import { Row, Rows } from "../../ui/rows";
import { detailOf } from "./detail";
import { t } from "./strings";

export default function Bought() {
  return (
    <Page title={t.title} parent="/lists">
      <div class="stack">
        <ListFilter />
        <Paged method={BoughtService.method.listPurchases} input={{ onList: chosenList.value }}>
          {({ purchases, totals }, isFirst) =>
            purchases.length ? (
              <div class="stack">
                {isFirst &&
                  totals.map(({ currency, paid, usual }) => (
                    <Notice key={currency} tone={Number(paid) < Number(usual) ? "good" : "neutral"}>
                      {t.total({ paid: money(paid, currency), usual: money(usual, currency) })}
                    </Notice>
                  ))}
                <Rows>
                  {purchases.map((item) => (
                    <Row
                      key={`${item.watcherId} ${item.boughtTs?.seconds}`}
                      to={`/product/${item.watcherId}`}
                      start={<Picture image={item.image} name={item.name} />}
                      title={item.name}
                      detail={detailOf(item)}
                      end={item.paid && <Price amount={item.paid} currency={item.currency} />}
                    />
                  ))}
                </Rows>
              </div>
            ) : (
              isFirst && <Empty icon={ShoppingBag} tone="neutral" title={t.nothing} text={t.nothingText} />
            )
          }
        </Paged>
      </div>
    </Page>
  );
}

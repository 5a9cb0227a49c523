import type { CatalogueItem, Shelf } from "../../gen/tantalus/v1/stores_pb";
import { dotted, percent } from "../../lib/format";
import { Picture } from "../../parts/picture";
import { Price, Was } from "../../parts/price";
import { Row } from "../../ui/rows";
import { t } from "./strings";
import { placeOf, stockOf } from "./words";
import "./deals.css";

export function ItemRow({ item }: { item: CatalogueItem }) {
  const [best, ...others] = item.shelves;
  if (!best) return null;
  const costsNoMore = (shelf: Shelf) => Number(shelf.bestPrice) <= Number(best.bestPrice);
  const alike = others.filter(
    (each) => !each.stale && each.reading?.inStock && each.lead === best.lead && costsNoMore(each),
  );
  const place = placeOf(best) || item.url.split("/")[2]?.replace(/^www\./, "");
  return (
    <Row
      to={`/deals/item/${item.id}`}
      start={<Picture image={item.image} name={item.title} />}
      over={<DealLine shelf={best} />}
      title={item.title}
      detail={
        <>
          {dotted(item.variant, place, stockOf(best.reading, best.storeId))}
          {alike.length > 0 && <span class="also one-line">{t.alsoAt({ names: alike.map(placeOf).join(", ") })}</span>}
        </>
      }
      end={<ShelfPrice shelf={best} />}
    />
  );
}

export function DealLine({ shelf: { discountPct, lead, unproven, stale, reading } }: { shelf: Shelf }) {
  if (!stale && discountPct === undefined) return null;
  const off = Boolean(discountPct) && `−${percent((discountPct ?? 0) / 100)}`;
  return (
    <span class="toned" data-tone={stale ? "warn" : lead ? "good" : "accent"}>
      {stale ? t.old : dotted(off, lead ? t.lead : unproven ? t.unproven : reading?.promotion)}
    </span>
  );
}

export function ShelfPrice({ shelf, large }: { shelf: Shelf; large?: boolean }) {
  const currency = shelf.reading?.currency ?? "";
  const faded = shelf.stale || (!shelf.storeId && shelf.reading?.inStock === false);
  return (
    <>
      <Price amount={shelf.bestPrice} currency={currency} faded={faded} large={large} />
      {shelf.discountPct !== undefined && <Was before={shelf.usualPrice} now={shelf.bestPrice} currency={currency} />}
    </>
  );
}

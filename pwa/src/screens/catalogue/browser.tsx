import { signal } from "@preact/signals";
import { BadgePercent, PackageSearch, SearchX } from "lucide";
import type { ComponentChildren } from "preact";
import { type Catalogue, type CatalogueItem, StoreService } from "../../gen/tantalus/v1/stores_pb";
import { sentence } from "../../lib/format";
import { useSettled } from "../../lib/settled";
import { Empty, Notice } from "../../ui/feedback";
import { OneOf, SelectField } from "../../ui/fields";
import { Paged } from "../../ui/paged";
import { Rows } from "../../ui/rows";
import { SearchBox } from "../../ui/search";
import { ItemRow } from "./item-row";
import { t } from "./strings";
import { Summary } from "./summary";
import { storeName } from "./words";

const TYPING_MS = 200;
const TABS = ["deals", "products", "stores"] as const;
const START = { tab: "deals" as (typeof TABS)[number], query: "", place: "", clearanceOnly: false, inStockOnly: false };

// Outlives the screen, so that Back from a product returns to the same list.
const views = signal<Record<string, typeof START>>({});

interface BrowserProps {
  catalogues: readonly Catalogue[];
  /** Empty for all watchers. */
  watcherId?: string;
  onList?: string;
  /** Shown under the stores, since the lists have no end. */
  controls?: ComponentChildren;
}

export function Browser({ catalogues, watcherId = "", onList, controls }: BrowserProps) {
  const view = views.value[watcherId] ?? START;
  const change = (part: Partial<typeof START>) => {
    views.value = { ...views.value, [watcherId]: { ...view, ...part } };
  };
  const places = placesIn(catalogues);
  const place = places.find(({ value }) => value === view.place);
  const wanted = { watcherId, onList, ...place?.wanted, query: useSettled(view.query.trim(), TYPING_MS) };
  const isDeals = view.tab === "deals";
  const hasStores = places.some((each) => "storeId" in each.wanted);
  const only = isDeals ? "clearanceOnly" : "inStockOnly";
  const noMatch = Boolean(wanted.query || view[only]) && <Empty icon={SearchX} tone="neutral" title={t.noMatch} />;
  return (
    <div class="stack">
      <OneOf
        label={t.show}
        hideLabel
        segmented
        options={TABS.map((value) => ({ value, label: t[value] }))}
        value={view.tab}
        onChange={(tab) => change({ tab })}
      />
      <Caveats catalogues={catalogues} />
      {view.tab === "stores" ? (
        <>
          <Summary catalogues={catalogues} linked={!watcherId} />
          {controls}
        </>
      ) : (
        <>
          <SearchBox label={t.search} value={view.query} onInput={(query) => change({ query })} />
          <div class="pair">
            {places.length > 1 && (
              <SelectField
                label={t.store}
                options={[{ value: "", label: t.everywhere }, ...places]}
                value={place?.value ?? ""}
                onChange={(chosen) => change({ place: chosen })}
              />
            )}
            {(hasStores || !isDeals) && (
              <SelectField
                label={t.kind}
                options={[
                  { value: false, label: isDeals ? t.anyDeal : t.anyProduct },
                  { value: true, label: isDeals ? t.clearance : t.inStock },
                ]}
                value={view[only]}
                onChange={(value) => change({ [only]: value })}
              />
            )}
          </div>
          {isDeals ? (
            <Paged method={StoreService.method.listDeals} input={{ ...wanted, clearanceOnly: view.clearanceOnly }}>
              {({ deals }, isFirst) => (
                <Items items={deals}>
                  {isFirst && (noMatch || <Empty icon={BadgePercent} title={t.noDeals} text={t.noDealsText} />)}
                </Items>
              )}
            </Paged>
          ) : (
            <Paged method={StoreService.method.listCatalogueItems} input={{ ...wanted, inStockOnly: view.inStockOnly }}>
              {({ items }, isFirst) => (
                <Items items={items}>
                  {isFirst && (noMatch || <Empty icon={PackageSearch} title={t.noProducts} />)}
                </Items>
              )}
            </Paged>
          )}
        </>
      )}
    </div>
  );
}

/** `children` stand in for an empty list. */
function Items({ items, children }: { items: readonly CatalogueItem[]; children: ComponentChildren }) {
  if (!items.length) return <>{children}</>;
  return (
    <Rows>
      {items.map((item) => (
        <ItemRow key={item.id} item={item} />
      ))}
    </Rows>
  );
}

/** Why the lists may be short or old. */
function Caveats({ catalogues }: Pick<BrowserProps, "catalogues">) {
  const running = catalogues.filter(({ watcher }) => watcher?.enabled);
  const walks = running.flatMap(({ watcher, stores }) => (watcher?.lastError ? [] : stores.flatMap((it) => it.walks)));
  return (
    <>
      {running.map(
        ({ watcher }) =>
          watcher?.lastError && (
            <Notice key={watcher.id} title={catalogues.length > 1 ? watcher.name : undefined}>
              {sentence(watcher.lastError)}
            </Notice>
          ),
      )}
      {walks.some((walk) => walk.isFirst && !walk.endedTs) && <Notice tone="neutral">{t.firstWalk}</Notice>}
    </>
  );
}

/** A chain's stores, each once, and the shops that have none. */
function placesIn(catalogues: readonly Catalogue[]) {
  const all = catalogues.flatMap(({ watcher, stores }) =>
    stores.map(({ branch }) =>
      branch?.storeId
        ? { value: branch.storeId, label: storeName(branch.storeId, branch.name), wanted: { storeId: branch.storeId } }
        : { value: watcher?.id ?? "", label: watcher?.name ?? "", wanted: { watcherId: watcher?.id } },
    ),
  );
  return [...new Map(all.map((place) => [place.value, place])).values()];
}

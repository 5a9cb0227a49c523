import { BellRing, ExternalLink } from "lucide";
import { useState } from "preact/hooks";
import { canWrite } from "../../api/session";
import type { GetProductResponse } from "../../gen/tantalus/v1/app_pb";
import type { Watcher } from "../../gen/tantalus/v1/watchers_pb";
import { dotted, money, relative } from "../../lib/format";
import { Hero } from "../../parts/hero";
import { LimitSheet } from "../../parts/limit-sheet";
import { ShopPill } from "../../parts/price";
import { DeliveredPrice, inCurrency, relativeLimit, VerdictLines, verdictWords } from "../../parts/price-verdict";
import { shopOf } from "../../parts/trouble";
import { perUnit, unitPriceOf } from "../../parts/unit-price";
import { isOnSale } from "../../parts/vocabulary";
import { dropOwnLimit, editWatcher } from "../../parts/watcher-changes";
import { Button, OutsideButton } from "../../ui/button";
import { Pill } from "../../ui/feedback";
import { t } from "./strings";

export function BestOffer({ watcher, product }: { watcher: Watcher; product: GetProductResponse }) {
  const [asking, setAsking] = useState(false);
  const best = product.shops[0]?.target;
  const policies = watcher.config?.policies;
  // A lone shop's own limit outranks the product's, so it is the one to show and to replace.
  const lone = product.shops.length === 1 ? best : undefined;
  const limit = lone?.priceThreshold ?? policies?.priceThreshold;
  // A limit that names no currency is in that of the oldest shop.
  const firstShop = product.shops
    .flatMap(({ target }) => (target?.lastCurrency ? [target] : []))
    .sort((a, b) => a.id.localeCompare(b.id, "en", { numeric: true }))[0];
  const verdict = product.summary?.verdict;
  const following = limit ? undefined : relativeLimit(policies);
  const currency =
    policies?.currency ||
    (limit || policies?.unitThreshold ? firstShop?.lastCurrency : verdict?.currency) ||
    product.currency;
  const unit = policies?.unit || best?.unitPrice?.unit;
  const unitLimit = lone?.priceThreshold ? undefined : policies?.unitThreshold;
  const shownLimit =
    unitLimit && unit ? perUnit(unitLimit, currency, unit) : limit && money(limit, currency, { brief: true });
  const limitLine = shownLimit ? t.limitIs({ price: shownLimit }) : following?.label;

  async function saveLimit(typed?: string) {
    const others = { unitThreshold: undefined, unit: "", belowUsualPct: undefined, newLow: undefined };
    await editWatcher(watcher, { policies: { priceThreshold: inCurrency(typed, currency), ...others } });
    await dropOwnLimit(lone);
  }
  return (
    <Hero
      image={product.summary?.image}
      name={watcher.name}
      summary={
        best && (
          <>
            <DeliveredPrice target={best} large faded={!isOnSale(best)} />
            <span class="cluster">
              <ShopPill target={best} />
              {best.lastVariant && <Pill>{best.lastVariant}</Pill>}
              {best.unitPrice && <Pill>{unitPriceOf(best)}</Pill>}
            </span>
            <span class="soft">
              {dotted(shopOf(best), best.lastReadingTs ? relative(best.lastReadingTs) : t.notRead, best.lastWitness)}
            </span>
          </>
        )
      }
    >
      <VerdictLines verdict={verdict} />
      {best && (
        <div class="pair">
          {canWrite() ? (
            <Button icon={BellRing} onClick={() => setAsking(true)}>
              {limitLine ?? t.setLimit}
            </Button>
          ) : (
            limitLine && <p class="soft">{limitLine}</p>
          )}
          <OutsideButton kind={isOnSale(best) ? "primary" : "tinted"} icon={ExternalLink} url={best.url}>
            {t.toShop}
          </OutsideButton>
        </div>
      )}
      {asking && (
        <LimitSheet
          limit={limit}
          currency={currency}
          perUnit={unit ? { unit, limit: unitLimit } : undefined}
          relative={{
            typed: following?.value,
            suggested: verdict?.currency === currency ? verdict.suggestedLimit : undefined,
          }}
          hint={limit && !policies?.delivered ? verdictWords.stickerLimit : undefined}
          onSave={saveLimit}
          onClose={() => setAsking(false)}
        />
      )}
    </Hero>
  );
}

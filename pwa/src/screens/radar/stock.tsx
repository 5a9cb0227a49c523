import { BellOff, Store } from "lucide";
import { useQuery } from "../../api/query";
import { type RadarChain, type RadarOffer, RadarService } from "../../gen/tantalus/v1/radar_pb";
import { count, dotted, sentence } from "../../lib/format";
import { isBuyable } from "../../parts/vocabulary";
import { Pill } from "../../ui/feedback";
import { Badge } from "../../ui/icon";
import { Loaded } from "../../ui/page";
import { Fold, Row, Rows, Section } from "../../ui/rows";
import { OfferRow } from "./offer-row";
import { t } from "./strings";
import "./radar.css";

// What can be bought comes first, so only old sold-out rows are ever cut.
const MOST_OFFERS = 500;

interface StockProps {
  chains: readonly RadarChain[];
  watcherId: string;
  onList: string;
}

export function Stock({ chains, watcherId, onList }: StockProps) {
  const query = useQuery(RadarService.method.listRadarOffers, { watcherId, onList, limit: MOST_OFFERS });
  const bestFirst = [...chains].sort((a, b) => b.buyable - a.buyable || b.soldout - a.soldout);
  return (
    <Loaded query={query}>
      {({ offers }) => (
        <>
          <Section title={t.chains}>
            {bestFirst.map((chain) => (
              <Chain key={chain.slug} chain={chain} offers={offers.filter((each) => each.storeSlug === chain.slug)} />
            ))}
          </Section>
          <OtherShops offers={offers.filter((each) => !each.chain && !each.stale && isBuyable(each.state))} />
        </>
      )}
    </Loaded>
  );
}

function Chain({ chain, offers }: { chain: RadarChain; offers: readonly RadarOffer[] }) {
  const isBlind = chain.stale || Boolean(chain.problem);
  const unseen = chain.problem ? sentence(chain.problem) : t.unreadable;
  const head = {
    start: <Badge icon={Store} tone={isBlind ? "warn" : chain.buyable ? "good" : "neutral"} />,
    title: chain.store,
    detail: dotted(
      chain.soldout > 0 && t.gone({ count: chain.soldout }),
      isBlind ? unseen : !offers.length && t.nothingListed,
    ),
    end: chain.buyable > 0 && <Pill tone="good">{t.onSale({ count: chain.buyable })}</Pill>,
  };
  if (!offers.length) {
    return (
      <Rows>
        <Row {...head} />
      </Rows>
    );
  }
  return (
    <Fold {...head} open={chain.buyable > 0}>
      <ul class="rows offer-rows">
        {offers.map((offer) => (
          <OfferRow key={offer.id} offer={offer} brief />
        ))}
      </ul>
    </Fold>
  );
}

function OtherShops({ offers }: { offers: readonly RadarOffer[] }) {
  const fair = offers.filter((offer) => !offer.objection);
  const silent = offers.filter((offer) => offer.objection);
  if (!offers.length) return null;
  return (
    <Section title={t.otherShops}>
      <Rows>
        {fair.map((offer) => (
          <OfferRow key={offer.id} offer={offer} />
        ))}
        {!fair.length && <Row title={t.noOtherShops} />}
      </Rows>
      {silent.length > 0 && (
        <Fold
          start={<Badge icon={BellOff} tone="neutral" />}
          title={t.silent}
          end={<Pill>{count(silent.length)}</Pill>}
        >
          <ul class="rows offer-rows">
            {silent.map((offer) => (
              <OfferRow key={offer.id} offer={offer} />
            ))}
          </ul>
        </Fold>
      )}
    </Section>
  );
}

import { ExternalLink, RotateCw } from "lucide";
import { useState } from "preact/hooks";
import { useAction } from "../../api/action";
import { call } from "../../api/client";
import { useQuery } from "../../api/query";
import { canWrite } from "../../api/session";
import type { Observation } from "../../gen/tantalus/v1/readings_pb";
import { type Target, TargetService } from "../../gen/tantalus/v1/targets_pb";
import { dotted, moment, money, relative } from "../../lib/format";
import { replace } from "../../lib/router";
import { Figures, Hero } from "../../parts/hero";
import { Price, ShopPill } from "../../parts/price";
import { checkOutcome, shopOf, Trouble } from "../../parts/trouble";
import { unitPriceOf } from "../../parts/unit-price";
import { isBuyable, isOnSale, stateTerm } from "../../parts/vocabulary";
import { Why } from "../../parts/why";
import type { ScreenProps } from "../../shell/feature";
import { Sections } from "../../shell/lazy";
import { Button, IconButton, OutsideButton } from "../../ui/button";
import { Pill } from "../../ui/feedback";
import { Loaded, Page } from "../../ui/page";
import { Row, Rows, Section } from "../../ui/rows";
import { Sheet } from "../../ui/sheet";
import { toast } from "../../ui/toast";
import { CorrectSheet } from "./correct-sheet";
import { Options } from "./options";
import { t } from "./strings";

/** One shop's page for a product: what was read there, why it is believed, and how to put it right. */
export default function Shop({ id, query }: ScreenProps) {
  const reply = useQuery(TargetService.method.getTarget, { targetId: id, history: 8 });
  const shop = reply.data?.target;
  const check = useAction(async () => {
    toast(checkOutcome([(await call(TargetService.method.checkTarget, { targetId: id })).check]));
  });
  const correcting = canWrite() && query.get("correct");
  return (
    <Page
      title={shop ? shopOf(shop) : t.title}
      parent={shop ? `/product/${shop.watcherId}` : "/watching"}
      actions={canWrite() && <IconButton icon={RotateCw} label={t.check} busy={check.busy} onClick={check.run} />}
    >
      <Loaded query={reply}>
        {({ target, observations }) => {
          // After a change of size or address, the stored readings are of something else.
          const latest = target?.lastReadingTs && observations[0];
          return (
            target && (
              <>
                <Trouble target={target} />
                <Summary target={target} latest={latest} />
                <Sections place="shop" props={{ target }} />
                {latest && <Reasons of={latest} />}
                {observations.length > 0 && <Readings observations={observations} />}
                {canWrite() && <Options target={target} />}
              </>
            )
          );
        }}
      </Loaded>
      {(correcting === "price" || correcting === "availability") && (
        <CorrectSheet targetId={id} subject={correcting} onClose={() => replace(`/shop/${id}`)} />
      )}
    </Page>
  );
}

function Summary({ target, latest }: { target: Target; latest?: Observation }) {
  const { lastPrice, lastCurrency } = target;
  const shipping = latest?.offer?.shipping;
  return (
    <Hero
      image={target.lastImage}
      name={target.label || target.lastTitle || shopOf(target)}
      summary={
        <>
          <Price amount={lastPrice} currency={lastCurrency} large faded={!isOnSale(target)} />
          <span class="cluster">
            <ShopPill target={target} />
            {target.lastVariant && <Pill>{target.lastVariant}</Pill>}
            {target.unitPrice && <Pill>{unitPriceOf(target)}</Pill>}
          </span>
        </>
      }
    >
      <Figures
        figures={[
          [t.read, relative(target.lastReadingTs)],
          [t.next, target.nextCheckTs && relative(target.nextCheckTs)],
          [t.seller, latest?.offer?.seller],
          [t.shipping, shipping && money(shipping, lastCurrency)],
        ]}
      />
      {target.lastWitness && <p class="soft">{target.lastWitness}</p>}
      <OutsideButton kind="primary" icon={ExternalLink} url={target.url}>
        {t.toShop}
      </OutsideButton>
      {canWrite() && (
        <div class="pair">
          <Button onClick={() => replace(`/shop/${target.id}?correct=price`)}>{t.wrongPrice}</Button>
          <Button onClick={() => replace(`/shop/${target.id}?correct=availability`)}>{t.wrongStock}</Button>
        </div>
      )}
    </Hero>
  );
}

function Reasons({ of }: { of: Observation }) {
  return <Why confidence={of.confidence} factors={of.factors} evidence={of.offer?.evidence ?? []} />;
}

function Readings({ observations }: { observations: readonly Observation[] }) {
  const [opened, setOpened] = useState<Observation>();
  return (
    <Section title={t.readings} note={t.readingsNote}>
      <Rows>
        {observations.map(
          (each, index) =>
            each.offer && (
              <Row
                key={index}
                title={stateTerm(each.offer.availability).label}
                detail={dotted(each.checkedAt && moment(each.checkedAt), each.witness)}
                end={
                  <Price
                    amount={each.offer.price}
                    currency={each.offer.currency}
                    faded={!isBuyable(each.offer.availability)}
                  />
                }
                onClick={() => setOpened(each)}
              />
            ),
        )}
      </Rows>
      {opened?.checkedAt && (
        <Sheet title={moment(opened.checkedAt)} onClose={() => setOpened(undefined)}>
          <Reasons of={opened} />
        </Sheet>
      )}
    </Section>
  );
}

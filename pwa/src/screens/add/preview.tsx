import { BellPlus } from "lucide";
import { useState } from "preact/hooks";
import { useAction, useIsShown, useOnce, useSubmit } from "../../api/action";
import { call } from "../../api/client";
import { issueWith } from "../../api/problem";
import { PageKind } from "../../gen/tantalus/v1/readings_pb";
import { type InspectUrlResponse, TargetService } from "../../gen/tantalus/v1/targets_pb";
import { sentence } from "../../lib/format";
import { hostOf } from "../../lib/links";
import { back, replace } from "../../lib/router";
import { useFiling } from "../../parts/filing";
import { Hero } from "../../parts/hero";
import { limitLabel, limitWords } from "../../parts/limit-sheet";
import { Price, StatePill } from "../../parts/price";
import { inCurrency, LimitSuggestions } from "../../parts/price-verdict";
import { Retry } from "../../parts/retry";
import { ANY_VARIANT, Variants, variantKey } from "../../parts/variants";
import { actionWords, setEnabled } from "../../parts/watcher-actions";
import { Button } from "../../ui/button";
import { Notice, Pill } from "../../ui/feedback";
import { Form, TextField } from "../../ui/fields";
import { FormProblem, Loaded } from "../../ui/page";
import { toast } from "../../ui/toast";
import { type Followed, follow } from "./follow";
import { t } from "./strings";

interface PreviewProps {
  url: string;
  productId: string;
}

export function Preview(props: PreviewProps) {
  const page = useOnce((signal) =>
    call(TargetService.method.inspectUrl, { url: props.url, watcherId: props.productId }, { signal }),
  );
  return <Loaded query={page}>{(reply) => <Offering page={reply} onRetry={page.retry} {...props} />}</Loaded>;
}

/** What is selected is what is sent. Nothing is, where this shop lacks the size that the product follows. */
function firstChoice({ variants, offers: [main], carriedVariant }: InspectUrlResponse): string | undefined {
  const keys = variants.map(variantKey);
  if (keys.length && carriedVariant === ANY_VARIANT) return ANY_VARIANT;
  const wanted = carriedVariant || (main && variantKey(main));
  // A name that two share would be refused as ambiguous, while the address tells them apart.
  return keys.filter((key) => key === wanted).length === 1 ? wanted : undefined;
}

function announce({ outcome }: Followed, hasLimit: boolean, pause: () => void) {
  if (outcome === "resumed") return toast(t.resumed, { label: actionWords.pause, run: pause });
  const known = hasLimit ? t.knownWithLimit : t.known;
  toast({ added: t.added, known, paused: t.stillPaused, pending: t.pending, unread: t.addedUnread }[outcome]);
}

function Offering({ page, url, productId, onRetry }: PreviewProps & { page: InspectUrlResponse; onRetry: () => void }) {
  const [variant, setVariant] = useState(firstChoice(page));
  const [limit, setLimit] = useState("");
  const filing = useFiling();
  const isListing = page.pageKind === PageKind.LISTING;
  const isWishlist = page.isWishlist && !productId;
  const main = isListing ? undefined : page.offers[0];
  const offer = page.variants.find((each) => variantKey(each) === variant) ?? main;
  const mustChoose = Boolean(offer && page.carriedVariant && page.variants.length && !variant);
  const pause = useAction((id: string) => setEnabled([id], false));
  const isShown = useIsShown();
  const watch = useSubmit(async () => {
    const followed = await follow(url, {
      productId,
      variant,
      filing: filing.chosen,
      below: inCurrency(limit, offer?.currency),
    });
    announce(followed, Boolean(limit.trim()), () => pause.run(followed.productId));
    if (isShown()) (productId ? back : replace)(`/product/${followed.productId}`);
  });
  return (
    <Form onSubmit={watch.run}>
      {offer ? (
        <Hero
          image={offer.image || main?.image}
          name={offer.title || page.title}
          over={<span class="soft">{hostOf(url)}</span>}
          summary={
            <>
              <Price amount={offer.price} currency={offer.currency} large />
              <span class="cluster">
                <StatePill state={offer.availability} />
                {!offer.sure && <Pill tone="warn">{t.guess}</Pill>}
              </span>
            </>
          }
        >
          {page.variants.length > 0 && (
            <Variants
              variants={page.variants}
              value={variant ?? (mustChoose ? "" : variantKey(offer))}
              onChange={setVariant}
            />
          )}
          {mustChoose && <Notice>{t.lacksVariant({ name: page.carriedVariant })}</Notice>}
        </Hero>
      ) : isWishlist ? (
        <Notice tone="accent" title={page.title}>
          {t.wishlistText}
        </Notice>
      ) : (
        <Notice title={t.unread}>
          <p>{sentence(page.fetch?.error ?? "") || (isListing ? t.listing : t.noOffer)}</p>
          {page.fetch?.error && <Retry from={page.fetch.retryTs} onRetry={onRetry} />}
        </Notice>
      )}
      {!productId && (
        <TextField
          label={limitLabel(offer?.currency ?? "")}
          hint={limitWords.without}
          kind="amount"
          value={limit}
          error={issueWith(watch.problem, "below")}
          onInput={setLimit}
        />
      )}
      {!productId && offer && (
        <LimitSuggestions
          amount={offer.price === main?.price ? page.suggestedLimit : undefined}
          currency={offer.currency}
          typed={limit}
          onPick={setLimit}
        />
      )}
      {!productId && filing.fields}
      <FormProblem problem={watch.problem} fields={["below"]} />
      <div class="dock">
        <Button kind="primary" icon={BellPlus} busy={watch.busy} disabled={mustChoose}>
          {offer || isWishlist ? t.watch : t.watchAnyway}
        </Button>
      </div>
    </Form>
  );
}

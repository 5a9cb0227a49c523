import { BellPlus, SearchX, SlidersHorizontal } from "lucide";
import { useState } from "preact/hooks";
import { useOnce } from "../../api/action";
import { call } from "../../api/client";
import { type SearchSecondhandResponse, SecondhandService } from "../../gen/tantalus/v1/secondhand_pb";
import { dotted, relative, sentence } from "../../lib/format";
import { language } from "../../lib/i18n";
import { replace, withQuery } from "../../lib/router";
import type { ScreenProps } from "../../shell/feature";
import { Button, LinkButton } from "../../ui/button";
import { Empty, Notice, Skeleton } from "../../ui/feedback";
import { Form } from "../../ui/fields";
import { Badge } from "../../ui/icon";
import { FormProblem, Loaded, Page } from "../../ui/page";
import { Fold, Section } from "../../ui/rows";
import { ListingCard, ListingSheet, type Shown } from "./listing";
import { marketName, useMarkets, usePacks, useSources } from "./markets";
import { keysIn, placeAndPrice, remember, type Scope, ScopeFields, scopeIn } from "./scope";
import { SearchBar } from "./search-bar";
import { t } from "./strings";

const MOST_RESULTS = 80;

/** The search is in the address, so that Back returns to it. */
export default function Search({ query }: ScreenProps) {
  const [attempt, setAttempt] = useState(0);
  const sources = useSources();
  function search(words: string, scope: Scope) {
    remember(scope);
    replace(withQuery("/finds/search", { q: words, ...scope }));
    setAttempt(attempt + 1);
  }
  return (
    <Page title={t.search} parent="/finds" wide>
      <Loaded query={sources}>
        {({ sources }) => (
          <OneSearch
            key={`${attempt} ${query}`}
            words={query.get("q") ?? ""}
            scope={scopeIn(query, sources)}
            onSearch={search}
          />
        )}
      </Loaded>
    </Page>
  );
}

interface OneSearchProps {
  words: string;
  scope: Scope;
  onSearch: (words: string, scope: Scope) => void;
}

function OneSearch({ onSearch, ...asked }: OneSearchProps) {
  const [words, setWords] = useState(asked.words);
  const [scope, setScope] = useState(asked.scope);
  const { data, problem } = useOnce(async (signal) =>
    asked.words ? ask(asked.words, asked.scope, signal) : undefined,
  );
  const markets = useMarkets();
  const packs = usePacks().data?.packs ?? [];
  const pack = packs.find(({ id }) => id === scope.pack);
  return (
    <>
      <Form onSubmit={() => scope.sources && onSearch(words.trim(), scope)}>
        <SearchBar words={words} onInput={setWords} />
        <Fold
          open={!asked.words || Boolean(problem?.issues.length) || undefined}
          start={<Badge icon={SlidersHorizontal} />}
          title={t.options}
          detail={dotted(placeAndPrice(scope, pack, markets), ...keysIn(scope).map((key) => marketName(markets, key)))}
        >
          <ScopeFields
            scope={scope}
            packs={packs}
            problem={problem}
            onChange={(more) => setScope({ ...scope, ...more })}
          />
          <Button kind="primary">{t.showListings}</Button>
        </Fold>
        <FormProblem problem={problem} fields={["origin_location", "max_price"]} />
      </Form>
      {asked.words && !data && !problem && <Skeleton label={t.searching} />}
      {data && <Results reply={data} />}
      <div class={data ? "dock" : "stack"}>
        <LinkButton
          kind={data ? "primary" : "tinted"}
          icon={BellPlus}
          to={withQuery("/finds/watch", { q: words.trim(), ...scope })}
        >
          {t.watchSearch}
        </LinkButton>
      </div>
    </>
  );
}

function ask(words: string, scope: Scope, signal: AbortSignal) {
  const request = {
    query: words,
    source: scope.sources,
    pack: scope.pack,
    originLocation: scope.near,
    radiusKm: Number(scope.radius) || undefined,
    maxPrice: scope.ceiling || undefined,
    limit: MOST_RESULTS,
    language: language.value,
  };
  return call(SecondhandService.method.searchSecondhand, request, { signal });
}

function Results({ reply: { results, error, fetchedTs } }: { reply: SearchSecondhandResponse }) {
  const markets = useMarkets();
  const [opened, setOpened] = useState<Shown>();
  const shown = results.flatMap(({ listing, location }) =>
    listing ? [{ listing, town: location, market: marketName(markets, listing.source) }] : [],
  );
  const good = shown.filter(({ listing }) => listing.relevant);
  const weaker = shown.filter(({ listing }) => !listing.relevant);
  const cards = (some: readonly Shown[]) => (
    <ul class="finds">
      {some.map((each) => (
        <ListingCard key={each.listing.url} shown={each} onOpen={() => setOpened(each)} />
      ))}
    </ul>
  );
  return (
    <>
      {error && (
        <Notice title={fetchedTs ? t.unanswered : t.noneAnswered}>
          <p>{sentence(error)}</p>
        </Notice>
      )}
      {!shown.length && !error && <Empty icon={SearchX} tone="neutral" title={t.noResults} text={t.noResultsText} />}
      {good.length > 0 && (
        <Section
          title={t.results({ count: good.length })}
          action={<span class="soft">{t.read({ when: relative(fetchedTs) })}</span>}
        >
          {cards(good)}
        </Section>
      )}
      {weaker.length > 0 && (
        <Section title={t.weaker({ count: weaker.length })} note={t.weakerNote}>
          {cards(weaker)}
        </Section>
      )}
      {opened && <ListingSheet shown={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}

import { Telescope } from "lucide";
import { useQuery } from "../../api/query";
import { DiscoveryService, type ProposedPage } from "../../gen/tantalus/v1/discovery_pb";
import { WatcherService } from "../../gen/tantalus/v1/watchers_pb";
import { chosenList, ListFilter } from "../../parts/list-filter";
import { NothingOnList } from "../../parts/nothing-on-list";
import { Empty } from "../../ui/feedback";
import { Page } from "../../ui/page";
import { Paged } from "../../ui/paged";
import { Section } from "../../ui/rows";
import { Candidate } from "./candidate";
import { SetAside } from "./set-aside";
import { t } from "./strings";

export default function Candidates() {
  const onList = chosenList.value;
  return (
    <Page title={t.title} parent="/explore">
      <ListFilter />
      <Paged method={DiscoveryService.method.listCandidates} input={{ limit: 100, onList }}>
        {({ candidates }, isFirst) => (
          <div class="stack loose">
            {isFirst &&
              !candidates.length &&
              (onList ? <NothingOnList /> : <Empty icon={Telescope} title={t.nothing} text={t.nothingText} />)}
            {[...new Set(candidates.map(({ watcherId }) => watcherId))].map((id) => (
              <OfWatcher key={id} watcherId={id} pages={candidates.filter(({ watcherId }) => watcherId === id)} />
            ))}
          </div>
        )}
      </Paged>
      <SetAside onList={onList} />
    </Page>
  );
}

function OfWatcher({ watcherId, pages }: { watcherId: string; pages: readonly ProposedPage[] }) {
  const watcher = useQuery(WatcherService.method.getWatcher, { watcherId }).data?.detail?.watcher;
  return (
    <Section title={t.forWatcher({ name: watcher?.name ?? "…" })}>
      {pages.map((page) => (
        <Candidate key={page.id} page={page} />
      ))}
    </Section>
  );
}

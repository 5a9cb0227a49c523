import { useQuery } from "../../api/query";
import { CandidateStatus, DiscoveryService } from "../../gen/tantalus/v1/discovery_pb";
import { EventService, EventStatus, EventType } from "../../gen/tantalus/v1/events_pb";
import { count, sentence } from "../../lib/format";
import { teaching } from "../../parts/teaching";
import { Pill } from "../../ui/feedback";
import { Fold, Row } from "../../ui/rows";
import { Candidate } from "./candidate";

interface SetAsideProps {
  watcherId?: string;
  onList?: string;
  taught?: readonly string[];
}

/** What web searches and search pages have found and not told of: one watcher's, or without an id everyone's. */
export function SetAside({ watcherId, onList, taught = [] }: SetAsideProps) {
  const status = CandidateStatus.SET_ASIDE;
  const pages = useQuery(DiscoveryService.method.listCandidates, { watcherId, onList, status }).data?.candidates ?? [];
  const logged = { watcherId, onList, types: [EventType.NEW_SKU], statuses: [EventStatus.LOGGED] };
  const events = (useQuery(EventService.method.listEvents, logged).data?.events ?? []).filter(
    ({ title }) => !taught.includes(title),
  );
  if (!pages.length && !events.length) return null;
  return (
    <Fold title={teaching.setAside} end={<Pill>{count(pages.length + events.length)}</Pill>}>
      {events.length > 0 && (
        <ul class="rows">
          {events.map(({ id, title, data }) => (
            <Row key={id} to={`/event/${id}`} title={title} detail={sentence(data?.reason ?? "")} />
          ))}
        </ul>
      )}
      {pages.map((page) => (
        <Candidate key={page.id} page={page} />
      ))}
    </Fold>
  );
}

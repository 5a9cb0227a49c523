import type { MessageInitShape } from "@bufbuild/protobuf";
import { Recycle, TriangleAlert } from "lucide";
import type { ComponentChildren } from "preact";
import {
  type BlindWatcher,
  FindOrder,
  FindStatus,
  type ListFindsRequestSchema,
  SecondhandService,
} from "../../gen/tantalus/v1/secondhand_pb";
import { sentence } from "../../lib/format";
import { language } from "../../lib/i18n";
import { useKept } from "../../lib/kept";
import { chosenList, ListFilter } from "../../parts/list-filter";
import { Empty } from "../../ui/feedback";
import { OneOf } from "../../ui/fields";
import { Badge } from "../../ui/icon";
import { Paged } from "../../ui/paged";
import { Row, Rows, SwitchRow } from "../../ui/rows";
import { ListingCard } from "./listing";
import { useFinds } from "./opened";
import { t } from "./strings";
import { isDoubted, Teach } from "./teach";
import { Verdict } from "./verdict";

const VIEWS = {
  best: { order: FindOrder.BARGAIN },
  latest: { order: FindOrder.RECENT },
  saved: { order: FindOrder.RECENT, statuses: [FindStatus.SAVED] },
  aside: { order: FindOrder.BARGAIN, setAsideOnly: true },
  dismissed: { order: FindOrder.RECENT, relevantOnly: false, statuses: [FindStatus.DISMISSED, FindStatus.GONE] },
};
const TAUGHT = { order: FindOrder.RECENT, taughtOnly: true };
type View = keyof typeof VIEWS;

/** The finds of one watcher, or of all. */
export function Feed({ watcherId = "" }: { watcherId?: string }) {
  const [view, setView] = useKept<View>("finds view", "best");
  const [wantsLessons, setWantsLessons] = useKept("finds lessons", false);
  const showsLessons = view === "aside" && wantsLessons;
  return (
    <div class="stack find-feed">
      {!watcherId && <ListFilter />}
      <OneOf
        label={t.show}
        hideLabel
        segmented
        options={(Object.keys(VIEWS) as View[]).map((value) => ({ value, label: t[value] }))}
        value={view}
        onChange={setView}
      />
      {view === "aside" && (
        <Rows>
          <SwitchRow title={t.lessons} on={wantsLessons} onChange={setWantsLessons} />
        </Rows>
      )}
      <FindList
        input={{ ...(showsLessons ? TAUGHT : VIEWS[view]), watcherId, onList: watcherId ? "" : chosenList.value }}
        empty={<Nothing view={view} watcherId={watcherId} />}
      />
    </div>
  );
}

interface FindListProps {
  input: MessageInitShape<typeof ListFindsRequestSchema>;
  empty: ComponentChildren;
}

export function FindList({ input, empty }: FindListProps) {
  const { shown, open, sheet } = useFinds();
  return (
    <>
      <Paged method={SecondhandService.method.listFinds} input={{ ...input, language: language.value }}>
        {({ listings, blindWatchers }, isFirst) => (
          <div class="stack">
            {!input.watcherId && <Blind watchers={blindWatchers} />}
            {isFirst && !listings.length ? (
              empty
            ) : (
              <ul class="finds">
                {shown(listings).map((each) => (
                  <ListingCard key={each.find.id} shown={each} onOpen={() => open(each)}>
                    {input.taughtOnly || (isDoubted(each.find) && each.find.status <= FindStatus.SEEN) ? (
                      <Teach find={each.find} brief />
                    ) : (
                      <Verdict find={each.find} brief />
                    )}
                  </ListingCard>
                ))}
              </ul>
            )}
          </div>
        )}
      </Paged>
      {sheet}
    </>
  );
}

function Nothing({ view, watcherId }: { view: View; watcherId: string }) {
  if (view !== "best" && view !== "latest") return <Empty icon={Recycle} tone="neutral" title={t.noneHere} />;
  return <Empty icon={Recycle} title={t.noFinds} text={watcherId ? t.nothingFits : t.noFindsText} />;
}

function Blind({ watchers }: { watchers: readonly BlindWatcher[] }) {
  if (!watchers.length) return null;
  return (
    <Rows>
      {watchers.map(({ watcherId, name, problem }) => (
        <Row
          key={watcherId}
          to={`/product/${watcherId}`}
          start={<Badge icon={TriangleAlert} tone="warn" />}
          title={t.blind({ name })}
          detail={sentence(problem)}
        />
      ))}
    </Rows>
  );
}

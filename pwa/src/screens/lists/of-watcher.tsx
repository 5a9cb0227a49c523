import { Gift, List } from "lucide";
import { useState } from "preact/hooks";
import { useAction } from "../../api/action";
import { call } from "../../api/client";
import { useQuery } from "../../api/query";
import { canWrite } from "../../api/session";
import { ListService } from "../../gen/tantalus/v1/lists_pb";
import { type Watcher, WatcherMode } from "../../gen/tantalus/v1/watchers_pb";
import { ListsSheet } from "../../parts/lists-sheet";
import { Badge } from "../../ui/icon";
import { Row, Rows, Section, SwitchRow } from "../../ui/rows";
import Claim from "./claim";
import { t } from "./strings";

const { listWishes, setWish } = ListService.method;

export default function ListsOfWatcher({ watcher }: { watcher: Watcher }) {
  const { id, lists, isPresent } = watcher;
  const { wishes: [wish] = [], canWish = false } = useQuery(listWishes, { watcherId: id }).data ?? {};
  const [editing, setEditing] = useState(false);
  const toggle = useAction((on: boolean) => call(setWish, { watcherId: id, withdraw: !on }));
  const isAnothers = wish && !wish.mine;
  // A product has it under its price.
  const showsClaim = isAnothers && watcher.mode !== WatcherMode.AVAILABILITY;
  if (!canWrite() && !lists.length && !showsClaim) return null;
  return (
    <Section title={t.title}>
      {showsClaim && <Claim watcher={watcher} />}
      <Rows>
        <Row
          onClick={canWrite() ? () => setEditing(true) : undefined}
          start={<Badge icon={List} />}
          title={lists.join(", ") || t.putOnList}
        />
        {canWish && canWrite() && !isAnothers && !isPresent && (
          <SwitchRow
            start={<Badge icon={Gift} />}
            title={t.onMyWishes}
            detail={t.onMyWishesDetail}
            on={Boolean(wish)}
            onChange={toggle.run}
          />
        )}
      </Rows>
      {editing && <ListsSheet watcherIds={[id]} on={lists} onClose={() => setEditing(false)} />}
    </Section>
  );
}

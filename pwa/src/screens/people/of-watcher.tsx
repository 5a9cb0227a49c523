import { BellRing, User } from "lucide";
import { useState } from "preact/hooks";
import { useAction } from "../../api/action";
import { call } from "../../api/client";
import { canWrite, isAdmin } from "../../api/session";
import { PeopleService } from "../../gen/tantalus/v1/people_pb";
import type { Watcher } from "../../gen/tantalus/v1/watchers_pb";
import { PersonField, PresentField, householdWords as t, useHousehold } from "../../parts/household";
import { Confirm } from "../../ui/confirm";
import { Badge } from "../../ui/icon";
import { Row, Rows, Section, SwitchRow } from "../../ui/rows";

const { followWatcher, setPresent, setWatcherOwner } = PeopleService.method;

/** Whose a watcher is, who follows it, and whom it is a present for. */
export default function WatcherPeople({ watcher }: { watcher: Watcher }) {
  const { id: watcherId, ownerId, followerIds, presentFor } = watcher;
  const { people, me, nameOf, namesOf } = useHousehold();
  const change = useAction((work: Promise<unknown>) => work);
  const [revealedTo, setRevealedTo] = useState<string>();
  if (!people.length || !canWrite()) return null;
  const isAnothers = Boolean(ownerId) && ownerId !== me?.id;
  const followers = followerIds.length > 0 && t.followedBy({ names: namesOf(followerIds) });
  const hideFrom = (personIds: string[]) => call(setPresent, { watcherId, presentFor: personIds });
  function choose(personIds: string[]) {
    const dropped = presentFor.find((id) => !personIds.includes(id));
    if (dropped) setRevealedTo(dropped);
    else change.run(hideFrom(personIds));
  }
  return (
    <Section title={t.people} note={followers}>
      {isAnothers && (
        <Rows>
          <Row
            start={<Badge icon={User} tone="neutral" />}
            title={t.belongsTo({ name: nameOf(ownerId) })}
            detail={presentFor.length > 0 && t.aPresentFor({ names: namesOf(presentFor) })}
          />
          {me && (
            <SwitchRow
              start={<Badge icon={BellRing} />}
              title={t.follow}
              on={followerIds.includes(me.id)}
              onChange={(on) => change.run(call(followWatcher, { watcherId, stop: !on }))}
            />
          )}
        </Rows>
      )}
      {(!isAnothers || isAdmin()) && (
        <div class="card padded stack">
          <PersonField
            value={ownerId}
            onChange={(person) => change.run(call(setWatcherOwner, { watcherId, person }))}
          />
          {!isAnothers && <PresentField values={presentFor} onChange={choose} />}
        </div>
      )}
      {revealedTo && (
        <Confirm
          title={t.reveal({ name: nameOf(revealedTo) })}
          text={t.revealText}
          verb={t.revealVerb}
          onConfirm={() => hideFrom(presentFor.filter((id) => id !== revealedTo))}
          onClose={() => setRevealedTo(undefined)}
        />
      )}
    </Section>
  );
}

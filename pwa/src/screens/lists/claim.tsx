import { Gift } from "lucide";
import { useAction } from "../../api/action";
import { call } from "../../api/client";
import { useQuery } from "../../api/query";
import { canWrite } from "../../api/session";
import { ListService, type PersonsWish } from "../../gen/tantalus/v1/lists_pb";
import type { Watcher } from "../../gen/tantalus/v1/watchers_pb";
import { replace } from "../../lib/router";
import { Button, LinkButton } from "../../ui/button";
import { Notice } from "../../ui/feedback";
import { t } from "./strings";
import { claimOf } from "./wishes";

const { listWishes, claimWish } = ListService.method;

/** On another person's wish, and on the present that answers it. */
export default function ClaimOfWatcher({ watcher: { id } }: { watcher: Watcher }) {
  const { wishes: [wish] = [], canWish = false } = useQuery(listWishes, { watcherId: id }).data ?? {};
  return wish && !wish.mine ? <Claim wish={wish} shownId={id} canClaim={canWish && canWrite()} /> : null;
}

function Claim({ wish, shownId, canClaim }: { wish: PersonsWish; shownId: string; canClaim: boolean }) {
  const { watcherId, presentId, person: name, claimedByMe } = wish;
  const claim = useAction(async (withdraw: boolean) => {
    const claimed = await call(claimWish, { watcherId, withdraw });
    // A limit that is set next must be the giver's own, not the wisher's.
    replace(`/product/${withdraw ? watcherId : claimed.presentId}`);
  });
  return (
    <Notice tone="accent" title={t.wishedBy({ name })}>
      <p>{claimOf(wish) || t.staysSecret({ name })}</p>
      {canClaim && !presentId && (
        <Button icon={Gift} busy={claim.busy} onClick={() => claim.run(false)}>
          {t.claim}
        </Button>
      )}
      {claimedByMe && shownId !== presentId && <LinkButton to={`/product/${presentId}`}>{t.toPresent}</LinkButton>}
      {canClaim && claimedByMe && !wish.bought && (
        <Button kind="plain" busy={claim.busy} onClick={() => claim.run(true)}>
          {t.withdraw}
        </Button>
      )}
    </Notice>
  );
}

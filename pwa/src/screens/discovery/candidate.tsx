import { useAction } from "../../api/action";
import { call } from "../../api/client";
import { canWrite } from "../../api/session";
import { CandidateStatus, DiscoveryService, type ProposedPage } from "../../gen/tantalus/v1/discovery_pb";
import { common } from "../../lib/strings";
import { TeachButton } from "../../parts/teaching";
import { offerUndo } from "../../parts/watcher-actions";
import { FoldedPoints } from "../../parts/why";
import { Button, OutsideButton } from "../../ui/button";
import { Notice, Pill } from "../../ui/feedback";
import { toast } from "../../ui/toast";
import { t } from "./strings";
import { teach } from "./teach";

const { acceptCandidate, rejectCandidate } = DiscoveryService.method;

export function Candidate({ page }: { page: ProposedPage }) {
  const accept = useAction(() => call(acceptCandidate, { candidateId: page.id }).then(() => toast(t.accepted)));
  const reject = useAction(async () => {
    await call(rejectCandidate, { candidateId: page.id });
    offerUndo(t.rejected, () => call(rejectCandidate, { candidateId: page.id, undo: true }));
  });
  const learn = (isIt?: boolean) => teach(page.watcherId, page.name, isIt);
  return (
    <article class="card padded stack tight" aria-label={page.title}>
      <p class="cluster">
        <Pill>{page.retailer}</Pill>
      </p>
      <p class="row-title">{page.title}</p>
      {page.snippet && <p class="soft two-lines">{page.snippet}</p>}
      {page.verdict !== "it" && <Notice tone="neutral">{page.verdictReason}</Notice>}
      <FoldedPoints score={page.score} factors={page.factors} />
      <div class="cluster">
        {canWrite() && (
          <>
            <Button kind={page.verdict === "it" ? "primary" : "tinted"} busy={accept.busy} onClick={accept.run}>
              {t.accept}
            </Button>
            {page.verdict !== "it" && <TeachButton isIt teach={learn} />}
            {page.status !== CandidateStatus.SET_ASIDE && <TeachButton isIt={false} teach={learn} />}
            <Button kind="plain" busy={reject.busy} onClick={reject.run}>
              {t.reject}
            </Button>
          </>
        )}
        <OutsideButton kind="plain" url={page.url}>
          {common.open}
        </OutsideButton>
      </div>
    </article>
  );
}

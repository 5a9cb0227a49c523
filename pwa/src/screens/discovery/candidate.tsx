import { useAction } from "../../api/action";
import { call } from "../../api/client";
import { canWrite } from "../../api/session";
import { DiscoveryService, type ProposedPage } from "../../gen/tantalus/v1/discovery_pb";
import { common } from "../../lib/strings";
import { FoldedPoints } from "../../parts/why";
import { Button, OutsideButton } from "../../ui/button";
import { Pill } from "../../ui/feedback";
import { toast } from "../../ui/toast";
import { t } from "./strings";

const { acceptCandidate, rejectCandidate } = DiscoveryService.method;

export function Candidate({ page }: { page: ProposedPage }) {
  const accept = useAction(() => call(acceptCandidate, { candidateId: page.id }).then(() => toast(t.accepted)));
  const reject = useAction(() => call(rejectCandidate, { candidateId: page.id }));
  return (
    <article class="card padded stack tight" aria-label={page.title}>
      <p class="cluster">
        <Pill>{page.retailer}</Pill>
      </p>
      <p class="row-title">{page.title}</p>
      {page.snippet && <p class="soft two-lines">{page.snippet}</p>}
      <FoldedPoints score={page.score} factors={page.factors} />
      <div class="cluster">
        {canWrite() && (
          <>
            <Button kind="primary" busy={accept.busy} onClick={accept.run}>
              {t.accept}
            </Button>
            <Button busy={reject.busy} onClick={reject.run}>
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

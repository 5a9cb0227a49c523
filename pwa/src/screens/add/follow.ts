import { call } from "../../api/client";
import { type AddTargetResponse, TargetService, TargetStatus } from "../../gen/tantalus/v1/targets_pb";
import { WatcherService } from "../../gen/tantalus/v1/watchers_pb";
import type { Filing } from "../../parts/filing";
import { withWait } from "../../parts/retry";

export interface Followed {
  productId: string;
  title: string;
  existing: boolean;
  outcome: "added" | "known" | "resumed" | "paused" | "pending" | "unread";
  /** Why it was not read. */
  problem?: string;
}

interface Wish {
  /** The product that gains this shop. Empty makes a new one. */
  productId: string;
  variant?: string;
  below?: string;
  filing: Filing;
}

export async function follow(url: string, { productId, variant, below, filing }: Wish): Promise<Followed> {
  if (productId) {
    const added = await call(TargetService.method.addTarget, { watcherId: productId, url, settings: { variant } });
    return { productId, title: added.target?.lastTitle ?? "", ...standing(added) };
  }
  const { watcher, ...added } = await call(WatcherService.method.watchUrl, {
    url,
    variant,
    below,
    ...filing,
    dropsToDigest: true,
  });
  return { productId: watcher?.id ?? "", title: watcher?.name ?? "", ...standing(added) };
}

type Added = Pick<AddTargetResponse, "target" | "check" | "existing"> & { resumed?: boolean };

/** A page counts as watched only once it has been read, and while it runs. */
function standing({ target, check, existing, resumed }: Added): Omit<Followed, "productId" | "title"> {
  const problem = check?.error ? withWait(check.error, check.retryTs) : undefined;
  if (target?.status === TargetStatus.PAUSED) return { existing, outcome: "paused" };
  if (resumed) return { existing, outcome: "resumed", problem };
  if (problem) return { existing, outcome: "unread", problem };
  return { existing, outcome: existing ? "known" : check?.queued ? "pending" : "added" };
}

import { call } from "../api/client";
import { problemOf } from "../api/problem";
import { refresh } from "../api/query";
import { AppService } from "../gen/tantalus/v1/app_pb";
import { words } from "../lib/i18n";
import { common } from "../lib/strings";
import { toast } from "../ui/toast";

const { setWatchersEnabled, discardWatchers, restoreWatchers } = AppService.method;

export const actionWords = words("app.watcher_actions");

/**
 * The daemon changes several watchers all or none, and another device may have deleted some since they were listed.
 * Halving finds those in a few calls. It gives the results for the rest.
 */
export async function forThoseLeft<Result>(
  ids: string[],
  change: (ids: string[]) => Promise<Result>,
): Promise<Result[]> {
  try {
    return [await change(ids)];
  } catch (error) {
    if (problemOf(error).kind !== "missing") throw error;
    if (ids.length < 2) return [];
    const half = ids.length >> 1;
    return [...(await forThoseLeft(ids.slice(0, half), change)), ...(await forThoseLeft(ids.slice(half), change))];
  }
}

const switched = (ids: string[], enabled: boolean) =>
  forThoseLeft(ids, (watcherIds) => call(setWatchersEnabled, { watcherIds, enabled }));

export async function setEnabled(watcherIds: string[], enabled: boolean) {
  const replies = await switched(watcherIds, enabled);
  const changedIds = replies.flatMap((reply) => reply.changedIds);
  if (!replies.length) return toast(actionWords.allGone);
  if (!changedIds.length) return toast(enabled ? actionWords.wasRunning : actionWords.wasPaused);
  const done = (enabled ? actionWords.resumed : actionWords.paused)({ count: changedIds.length });
  offerUndo(done, () => switched(changedIds, !enabled));
}

export async function discard(ids: string[]) {
  const gone = await forThoseLeft(ids, (watcherIds) => call(discardWatchers, { watcherIds }).then(() => watcherIds));
  const watcherIds = gone.flat();
  if (!watcherIds.length) return toast(actionWords.allGone);
  offerUndo(actionWords.deleted({ count: watcherIds.length }), () => call(restoreWatchers, { watcherIds }));
}

/** An undo that fails is offered again. */
export function offerUndo(text: string, undo: () => Promise<unknown>) {
  const run = () => undo().then(refresh, (error) => offerUndo(problemOf(error).message, undo));
  toast(text, { label: common.undo, run });
}

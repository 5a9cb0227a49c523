import { Pause, Play, RotateCw, Trash2 } from "lucide";
import { useAction } from "../api/action";
import { call } from "../api/client";
import { canWrite } from "../api/session";
import { type Watcher, WatcherService } from "../gen/tantalus/v1/watchers_pb";
import { sentence } from "../lib/format";
import { back } from "../lib/router";
import { common } from "../lib/strings";
import { Sections } from "../shell/lazy";
import { Button, IconButton } from "../ui/button";
import { Fold } from "../ui/rows";
import { toast } from "../ui/toast";
import { withWait } from "./retry";
import { checkOutcome } from "./trouble";
import { actionWords, discard, setEnabled } from "./watcher-actions";

export function CheckNow({ watcher }: { watcher: Watcher }) {
  const check = useAction(async () => {
    const { checked, result, queued } = await call(WatcherService.method.runWatcher, { watcherId: watcher.id });
    if (!result) toast(checkOutcome(queued && !checked.length ? [{ queued }] : checked));
    else toast(result.problem ? withWait(result.problem, result.retryTs) : sentence(result.summary));
  });
  return <IconButton icon={RotateCw} label={actionWords.check} busy={check.busy} onClick={check.run} />;
}

interface WatcherControlsProps {
  watcher: Watcher;
  /** For when they stand above an endless list, which they would push off the screen. */
  folded?: boolean;
}

/** The foot of a watcher's screen: what features add there, then pause and delete, each with an undo. */
export function WatcherControls({ watcher, folded }: WatcherControlsProps) {
  const sections = <Sections place="watcher" props={{ watcher }} />;
  return (
    <>
      {folded ? <Fold title={actionWords.more}>{sections}</Fold> : sections}
      <PauseOrDelete watcher={watcher} />
    </>
  );
}

function PauseOrDelete({ watcher: { id, enabled } }: { watcher: Watcher }) {
  const toggle = useAction(() => setEnabled([id], !enabled));
  const remove = useAction(() => discard([id]).then(() => back("/watching")));
  if (!canWrite()) return null;
  return (
    <div class="pair">
      <Button icon={enabled ? Pause : Play} busy={toggle.busy} onClick={toggle.run}>
        {enabled ? actionWords.pause : actionWords.resume}
      </Button>
      <Button kind="danger" icon={Trash2} busy={remove.busy} onClick={remove.run}>
        {common.delete}
      </Button>
    </div>
  );
}

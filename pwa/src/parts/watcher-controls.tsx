import { Pause, Play, Trash2 } from "lucide";
import { useAction } from "../api/action";
import { canWrite } from "../api/session";
import type { Watcher } from "../gen/tantalus/v1/watchers_pb";
import { back } from "../lib/router";
import { common } from "../lib/strings";
import { Button } from "../ui/button";
import { actionWords, discard, setEnabled } from "./watcher-actions";

/** Pause and delete, each with an undo, for the foot of a watcher's screen. */
export function WatcherControls({ watcher: { id, enabled } }: { watcher: Watcher }) {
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

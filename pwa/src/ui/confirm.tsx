import { useSubmit } from "../api/action";
import { common } from "../lib/strings";
import { Button } from "./button";
import { FormProblem } from "./page";
import { Sheet } from "./sheet";

interface ConfirmProps {
  title: string;
  text: string;
  verb: string;
  kind?: "danger" | "primary";
  onConfirm: () => Promise<unknown>;
  onClose: () => void;
}

/** Asks before something that cannot be undone. */
export function Confirm({ title, text, verb, kind = "danger", onConfirm, onClose }: ConfirmProps) {
  const confirm = useSubmit(() => onConfirm().then(onClose));
  return (
    <Sheet title={title} onClose={onClose}>
      <p>{text}</p>
      <FormProblem problem={confirm.problem} />
      <div class="pair">
        <Button onClick={onClose}>{common.cancel}</Button>
        <Button kind={kind} busy={confirm.busy} onClick={confirm.run}>
          {verb}
        </Button>
      </div>
    </Sheet>
  );
}

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useSubmit } from "../api/action";
import { common } from "../lib/strings";
import { Button } from "./button";
import { FormProblem } from "./page";
import { Sheet } from "./sheet";

interface Question {
  title: string;
  text: string;
  verb: string;
  kind?: "danger" | "primary";
  onConfirm: () => Promise<unknown>;
  /** Choices that the answer depends on. */
  children?: ComponentChildren;
}

/** For a tap that cannot be undone: `ask` opens the question, and `question` is rendered beside the control. */
export function useConfirm(asked: Question) {
  const [isAsking, setAsking] = useState(false);
  return { ask: () => setAsking(true), question: isAsking && <Confirm {...asked} onClose={() => setAsking(false)} /> };
}

/** A button named `title` that asks first. */
export function ConfirmButton({ look = "danger", ...asked }: Question & { look?: "danger" | "tinted" | "plain" }) {
  const { ask, question } = useConfirm(asked);
  return (
    <>
      <Button kind={look} onClick={ask}>
        {asked.title}
      </Button>
      {question}
    </>
  );
}

/** Asks before something that cannot be undone. What can be is done at once, with `offerUndo`. */
export function Confirm({
  title,
  text,
  verb,
  kind = "danger",
  onConfirm,
  children,
  onClose,
}: Question & { onClose: () => void }) {
  const confirm = useSubmit(() => onConfirm().then(onClose));
  return (
    <Sheet title={title} onClose={onClose}>
      <p>{text}</p>
      {children}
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

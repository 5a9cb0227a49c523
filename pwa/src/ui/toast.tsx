import { signal } from "@preact/signals";
import { Button } from "./button";

interface Toast {
  text: string;
  action?: { label: string; run: () => void };
}

const BRIEF_MS = 4000;
const WITH_ACTION_MS = 10_000;
const PER_LETTER_MS = 80;
const shown = signal<readonly Toast[]>([]);

function dismiss(gone: Toast) {
  shown.value = shown.value.filter((each) => each !== gone);
}

export function toast(text: string, action?: Toast["action"]) {
  const added = { text, action };
  // A toast that offers something, such as an undo, is not pushed out by a plain one.
  shown.value = [...shown.value.filter((each) => each.action).slice(-2), added];
  setTimeout(() => dismiss(added), Math.max(action ? WITH_ACTION_MS : BRIEF_MS, text.length * PER_LETTER_MS));
}

export function Toasts() {
  return (
    <div class="toasts" role="status">
      {shown.value.map((each) => (
        <div class="toast" key={each}>
          {each.text}
          {each.action && (
            <Button
              kind="plain"
              onClick={() => {
                dismiss(each);
                each.action?.run();
              }}
            >
              {each.action.label}
            </Button>
          )}
        </div>
      ))}
    </div>
  );
}

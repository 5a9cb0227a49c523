import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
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

const places = signal<readonly object[]>([]);

/** A sheet covers the app's own, so each has one, and only the latest shows. */
export function Toasts() {
  const place = useMemo(() => ({}), []);
  useLayoutEffect(() => {
    places.value = [...places.value, place];
    return () => {
      places.value = places.value.filter((each) => each !== place);
    };
  }, []);
  const here = places.value.at(-1) === place ? shown.value : [];
  return (
    <div class="toasts" role="status">
      {here.map((each) => (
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

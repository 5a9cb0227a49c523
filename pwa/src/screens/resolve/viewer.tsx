import { CornerDownLeft, Delete, Globe, SendHorizontal } from "lucide";
import { useEffect, useRef, useState } from "preact/hooks";
import { hostOf } from "../../lib/links";
import { IconButton } from "../../ui/button";
import { Form } from "../../ui/fields";
import { Icon } from "../../ui/icon";
import { Gesture, type Point } from "./gestures";
import type { LivePage } from "./live-page";
import { t } from "./strings";

// Tab is left to the app, so that the keyboard can leave the picture.
const NAMED_KEY = /^(Enter|Backspace|Delete|Escape|Arrow(Left|Right|Up|Down))$/;

export function Viewer({ page, onClosed }: { page: LivePage; onClosed: () => void }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const gesture = useRef<Gesture | undefined>(undefined);
  const [address, setAddress] = useState("");
  const [drawn, setDrawn] = useState(false);

  useEffect(() => {
    const leaving = new AbortController();
    async function show(jpeg: Uint8Array, url: string) {
      if (url) setAddress(url);
      if (!jpeg.length) return;
      const frame = await createImageBitmap(new Blob([jpeg.slice()], { type: "image/jpeg" }));
      canvas.current?.getContext("2d")?.drawImage(frame, 0, 0, page.width, page.height);
      frame.close();
      setDrawn(true);
    }
    void page.watch(leaving.signal, show).then(() => leaving.signal.aborted || onClosed());
    return () => leaving.abort();
  }, [page]);

  function pointOf(event: MouseEvent): Point {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const within = (fraction: number, size: number) => Math.round(Math.min(Math.max(fraction, 0), 1) * (size - 1));
    return {
      x: within((event.clientX - box.left) / box.width, page.width),
      y: within((event.clientY - box.top) / box.height, page.height),
    };
  }

  function finish(cancelled: boolean) {
    gesture.current?.end({ cancelled });
    gesture.current = undefined;
  }

  function onKeyDown(event: KeyboardEvent) {
    const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey); // both together are AltGr
    if (NAMED_KEY.test(event.key)) page.send({ case: "key", value: event.key });
    else if (event.key.length === 1 && !isShortcut) page.send({ case: "text", value: event.key });
    else return;
    event.preventDefault();
  }

  return (
    <div class="stack tight">
      <div class="card">
        <p class="live-address">
          <Icon of={Globe} size={16} />
          {hostOf(address)}
        </p>
        <canvas
          ref={canvas}
          class="live-picture"
          width={page.width}
          height={page.height}
          tabIndex={0}
          aria-label={t.picture}
          aria-busy={!drawn}
          onPointerDown={(event) => {
            if (!event.isPrimary) return;
            event.currentTarget.setPointerCapture(event.pointerId);
            gesture.current = new Gesture(pointOf(event), event.pointerType !== "mouse", page.send);
          }}
          onPointerMove={(event) => event.isPrimary && gesture.current?.move(pointOf(event))}
          onPointerUp={() => finish(false)}
          onPointerCancel={() => finish(true)}
          onContextMenu={(event) => event.preventDefault()}
          onWheel={(event) => {
            event.preventDefault();
            const [dx, dy] = [Math.round(event.deltaX), Math.round(event.deltaY)];
            page.send({ case: "scroll", value: { at: pointOf(event), dx, dy } });
          }}
          onKeyDown={onKeyDown}
        />
      </div>
      <Keyboard page={page} />
    </div>
  );
}

/** A phone shows its keyboard only for a real field. */
function Keyboard({ page }: { page: LivePage }) {
  const [text, setText] = useState("");
  function flush() {
    if (text) page.send({ case: "text", value: text });
    setText("");
  }
  function press(key: string) {
    flush();
    page.send({ case: "key", value: key });
  }
  return (
    <Form class="live-keys" onSubmit={flush}>
      <input
        class="input"
        aria-label={t.type}
        placeholder={t.type}
        value={text}
        maxLength={500}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      {text ? (
        <IconButton icon={SendHorizontal} label={t.send} onClick={flush} />
      ) : (
        <IconButton icon={Delete} label={t.backspace} onClick={() => press("Backspace")} />
      )}
      <IconButton icon={CornerDownLeft} label={t.enter} onClick={() => press("Enter")} />
    </Form>
  );
}

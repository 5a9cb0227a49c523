import type { ComponentChildren } from "preact";
import { canWrite, may } from "../api/session";
import { route, savedScroll } from "../lib/router";
import { common } from "../lib/strings";
import { Notice } from "../ui/feedback";
import { Gone, Page } from "../ui/page";
import { MayOpen } from "../ui/rights";
import { mayOpen, screenAt } from "./features";
import { Lazy } from "./lazy";

/** The screen that the address names. */
export function Outlet() {
  const { path, query } = route.value;
  const found = screenAt(path);
  if (!found) return framed(<Gone />);
  const { needs, load } = found.screen;
  if (!may(needs)) return framed(<Notice tone="neutral">{canWrite() ? common.adminOnly : common.viewOnly}</Notice>);
  return (
    <MayOpen.Provider value={mayOpen}>
      <Lazy key={path} load={load} props={{ id: found.id, query }} onShown={settle} frame={framed} />
    </MayOpen.Provider>
  );
}

function framed(content: ComponentChildren) {
  return (
    <Page title="Tantalus" parent="/">
      {content}
    </Page>
  );
}

const FILLING_MS = 5000;

/** A screen fills in bit by bit, so its place is held until it has, or until the person moves. */
function scrollBackTo(top: number) {
  scrollTo(0, top);
  if (!top) return;
  const growth = new ResizeObserver(() => scrollTo(0, top));
  growth.observe(document.body);
  const signal = AbortSignal.timeout(FILLING_MS);
  const letGo = () => growth.disconnect();
  signal.onabort = letGo;
  for (const move of ["pointerdown", "wheel", "keydown", "hashchange"]) addEventListener(move, letGo, { signal });
}

function settle() {
  scrollBackTo(savedScroll());
  // A screen reader then starts at the new screen, not at the link that was left.
  if (document.activeElement === document.body) document.querySelector("main")?.focus({ preventScroll: true });
}

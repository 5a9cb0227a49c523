import type { ComponentChildren } from "preact";
import { route, savedScroll } from "../lib/router";
import { Gone, Page } from "../ui/page";
import { screenAt } from "./features";
import { Lazy } from "./lazy";

/** The screen that the address names. */
export function Outlet() {
  const { path, query } = route.value;
  const found = screenAt(path);
  if (!found) return framed(<Gone />);
  return <Lazy key={path} load={found.screen.load} props={{ id: found.id, query }} onShown={settle} frame={framed} />;
}

function framed(content: ComponentChildren) {
  return (
    <Page title="Tantalus" parent="/">
      {content}
    </Page>
  );
}

function settle() {
  scrollTo(0, savedScroll());
  // A screen reader then starts at the new screen, not at the link that was left.
  if (document.activeElement === document.body) document.querySelector("main")?.focus({ preventScroll: true });
}

import { signal } from "@preact/signals";

export interface Route {
  path: string;
  query: URLSearchParams;
}

function currentRoute(): Route {
  const [, path, query] = /^#?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  return { path: path || "/", query: new URLSearchParams(query) };
}

/** How many of the app's screens lie behind this one. */
let depth: number = history.state?.depth ?? 0;
const scrolls: number[] = [];
const notes: Map<string, unknown>[] = [];

export const route = signal(currentRoute());

export function savedScroll(): number {
  return scrolls[depth] ?? 0;
}

/** What the screen has noted, which is there again when Back returns to it. */
export function screenNotes(): Map<string, unknown> {
  notes[depth] ??= new Map();
  return notes[depth] as Map<string, unknown>;
}

function arrive() {
  scrolls[depth] = scrollY;
  if (history.state) {
    depth = history.state.depth;
  } else {
    scrolls[++depth] = 0;
    notes.length = depth;
    history.replaceState({ depth }, "");
  }
  route.value = currentRoute();
}

history.scrollRestoration = "manual";
history.replaceState({ depth }, "");
addEventListener("hashchange", arrive);

export function go(to: string) {
  location.hash = to;
}

/** Goes there in place of this screen, so that Back skips this one. */
export function replace(to: string) {
  history.replaceState({ depth }, "", `./#${to}`);
  scrolls[depth] = 0;
  route.value = currentRoute();
}

/** A screen opened from a notification has nothing behind it, and goes to its parent. */
export function back(parent: string) {
  if (depth > 0) history.back();
  else replace(parent);
}

export function withQuery(path: string, values: Record<string, string>): string {
  const query = new URLSearchParams(Object.entries(values).filter(([, value]) => value)).toString();
  return query ? `${path}?${query}` : path;
}

// One event stream, open only while the app is on screen: a browser allows six connections to a host.
import { type Event, EventService } from "../gen/tantalus/v1/events_pb";
import { stream } from "./client";
import { refresh } from "./query";

// Heartbeats come every 20 seconds. A phone that changes network loses its stream without any error.
const SILENCE_MS = 50_000;
// A reading can change without raising an event.
const ROUTINE_REFRESH_MS = 60_000;
const BURST_MS = 250;
const MAX_RETRY_MS = 15_000;

/** Keeps the screen's queries fresh until the returned function is called. */
export function followEvents(onEvent: (event: Event) => void): () => void {
  let session: AbortController | undefined;
  const restart = () => {
    session?.abort();
    if (document.hidden) return;
    if (session) refresh();
    session = new AbortController();
    void follow(session.signal, onEvent);
  };
  const listening = new AbortController();
  for (const change of ["visibilitychange", "online", "offline"]) {
    addEventListener(change, restart, { capture: true, signal: listening.signal });
  }
  restart();
  return () => {
    listening.abort();
    session?.abort();
  };
}

async function follow(ended: AbortSignal, onEvent: (event: Event) => void) {
  const routine = setInterval(refresh, ROUTINE_REFRESH_MS);
  ended.addEventListener("abort", () => clearInterval(routine));
  let cursor = "";
  let retryMs = 500;
  while (!ended.aborted) {
    try {
      for await (const [index, reply] of watched(cursor, ended)) {
        cursor = reply.cursor;
        retryMs = 500;
        // The first heartbeat marks where the stream starts; what happened before it must be asked for.
        if (index === 0 || reply.event) refreshSoon();
        if (reply.event) onEvent(reply.event);
      }
    } catch {
      // The queries find out why, and say so on the screen.
      if (!ended.aborted) refresh();
    }
    await new Promise((resume) => setTimeout(resume, retryMs));
    retryMs = Math.min(2 * retryMs, MAX_RETRY_MS);
  }
}

async function* watched(cursor: string, ended: AbortSignal) {
  const connection = new AbortController();
  const close = () => connection.abort();
  ended.addEventListener("abort", close);
  let watchdog = setTimeout(close, SILENCE_MS);
  let index = 0;
  try {
    for await (const reply of stream(EventService.method.streamEvents, { cursor }, connection.signal)) {
      clearTimeout(watchdog);
      watchdog = setTimeout(close, SILENCE_MS);
      yield [index++, reply] as const;
    }
  } finally {
    clearTimeout(watchdog);
    ended.removeEventListener("abort", close);
  }
}

let burst: number | undefined;

function refreshSoon() {
  if (burst) return;
  burst = window.setTimeout(() => {
    burst = undefined;
    refresh();
  }, BURST_MS);
}

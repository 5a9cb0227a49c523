import {
  create,
  type DescMessage,
  type DescMethodUnary,
  fromBinary,
  type MessageInitShape,
  type MessageShape,
  toBinary,
  toJsonString,
} from "@bufbuild/protobuf";
import { computed, signal } from "@preact/signals";
import { useEffect, useMemo, useState } from "preact/hooks";
import { language } from "../lib/i18n";
import { call, silent } from "./client";
import { type Problem, problemOf } from "./problem";
import { forgetSaved, load, save } from "./saved";

export interface Query<Reply> {
  data?: Reply;
  problem?: Problem;
}

interface Answer<Reply> extends Query<Reply> {
  key: string;
  /** When `data` was fetched, if the daemon has failed to renew it. */
  outdatedSince?: number;
}

const TIMEOUT_MS = 20_000;
// Away from home a request hangs rather than fails, so the saved copy does not wait for it.
const PATIENCE_MS = 4000;
const MAX_RECENT = 60;

const revision = signal(0);
const recent = new Map<string, { data: unknown; at: number }>();
const outdated = signal<readonly { since: number }[]>([]);

/** The time of the oldest saved copy on the screen. */
export const outdatedSince = computed(() =>
  outdated.value.length ? Math.min(...outdated.value.map(({ since }) => since)) : undefined,
);

/** Makes every query on the screen ask again. */
export function refresh() {
  revision.value++;
}

export function forgetReplies() {
  recent.clear();
  forgetSaved();
}

/** A reply that is kept up to date. Use it only for calls that change nothing and contact no shop. */
export function useQuery<In extends DescMessage, Out extends DescMessage>(
  method: DescMethodUnary<In, Out>,
  input: MessageInitShape<In>,
): Query<MessageShape<Out>> {
  const key = `${language.value} ${method.name} ${toJsonString(method.input, create(method.input, input))}`;
  const [latest, setLatest] = useState<Answer<MessageShape<Out>>>();
  const asker = useMemo(() => new Asker(key, method, input, setLatest), [key]);
  useEffect(() => () => asker.stop(), [asker]);
  useEffect(() => void asker.ask(), [asker, revision.value]);

  const answer = latest?.key === key ? latest : recalled<MessageShape<Out>>(key);
  useEffect(() => {
    if (answer.outdatedSince === undefined) return;
    const mark = { since: answer.outdatedSince };
    outdated.value = [...outdated.value, mark];
    return () => {
      outdated.value = outdated.value.filter((each) => each !== mark);
    };
  }, [answer.outdatedSince]);
  return answer;
}

/** What a screen opens with, while it asks again. */
function recalled<Reply>(key: string): Answer<Reply> {
  const { data, at } = recent.get(key) ?? {};
  return { key, data: data as Reply | undefined, outdatedSince: silent.peek() ? at : undefined };
}

/** Asks more often than the event stream would, for a screen that shows what raises no event. */
export function usePolling(everyMs: number, isOn = true) {
  useEffect(() => {
    const polling = isOn ? setInterval(() => document.hidden || refresh(), everyMs) : undefined;
    return () => clearInterval(polling);
  }, [everyMs, isOn]);
}

/** Asks one question, one request at a time, so that a burst of refreshes cannot starve a slow reply. */
class Asker<In extends DescMessage, Out extends DescMessage> {
  private readonly stopping = new AbortController();
  private busy = false;
  private wanted = false;
  private answered = 0;

  constructor(
    private readonly key: string,
    private readonly method: DescMethodUnary<In, Out>,
    private readonly input: MessageInitShape<In>,
    private readonly tell: (answer: Answer<MessageShape<Out>>) => void,
  ) {}

  stop() {
    this.stopping.abort();
  }

  async ask() {
    this.wanted = true;
    if (this.busy) return;
    this.busy = true;
    while (this.wanted && !this.stopping.signal.aborted) {
      this.wanted = false;
      await this.askOnce();
    }
    this.busy = false;
  }

  private async askOnce() {
    const patience = setTimeout(() => this.fallBack(), PATIENCE_MS);
    try {
      const data = await call(this.method, this.input, { signal: this.stopping.signal, timeoutMs: TIMEOUT_MS });
      this.answered++;
      this.remember(data);
      this.answer({ data });
    } catch (error) {
      const problem = problemOf(error);
      if (problem.kind === "unreachable") await this.fallBack(problem);
      else this.answer({ problem });
    } finally {
      clearTimeout(patience);
    }
  }

  private async fallBack(problem?: Problem) {
    const before = this.answered;
    // Where the device keeps no copy, a form must still not vanish with what was typed in it.
    const held = recent.get(this.key);
    if (held) return this.answer({ data: held.data as MessageShape<Out>, outdatedSince: held.at });
    const saved = await load(this.key);
    if (this.answered !== before) return;
    if (saved) this.answer({ data: fromBinary(this.method.output, saved.bytes), outdatedSince: saved.at });
    else if (problem) this.answer({ problem });
  }

  private remember(data: MessageShape<Out>) {
    recent.delete(this.key);
    recent.set(this.key, { data, at: Date.now() });
    for (const old of [...recent.keys()].slice(0, -MAX_RECENT)) recent.delete(old);
    save(this.key, { bytes: toBinary(this.method.output, data), at: Date.now() });
  }

  private answer(answer: Omit<Answer<MessageShape<Out>>, "key">) {
    if (!this.stopping.signal.aborted) this.tell({ key: this.key, ...answer });
  }
}

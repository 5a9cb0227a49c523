import type { DescMessage, DescMethodStreaming, DescMethodUnary, MessageInitShape } from "@bufbuild/protobuf";
import type { CallOptions } from "@connectrpc/connect";
import { createConnectTransport } from "@connectrpc/connect-web";
import { signal } from "@preact/signals";
import { DeviceService } from "../gen/tantalus/v1/app_pb";
import { language } from "../lib/i18n";
import { problemOf } from "./problem";

const transport = createConnectTransport({ baseUrl: "./", useBinaryFormat: true });

/** The daemon words its replies in this language. */
const headers = () => ({ "Tantalus-Language": language.value });

/** The daemon does not know this device: it was never paired, or has been revoked. */
export const unpaired = signal(false);

/** The last call that ended got no answer. */
export const silent = signal(false);

// A call that waits for a shop can take minutes, and a frozen daemon looks the same. A cheap call tells them apart.
const DOUBT_MS = 4000;
const PROBE_MS = 8000;
// Over the 240 s for which the daemon may wait on a check.
const DEADLINE_MS = 300_000;

const waiting = new Set<AbortController>();
let answers = 0;
let isProbing = false;

async function probe() {
  if (isProbing) return;
  isProbing = true;
  const before = answers;
  await call(DeviceService.method.getDevice, {}, { timeoutMs: PROBE_MS }).catch(() => undefined);
  isProbing = false;
  if (answers === before) for (const each of waiting) each.abort();
}

export async function call<In extends DescMessage, Out extends DescMessage>(
  method: DescMethodUnary<In, Out>,
  input: MessageInitShape<In>,
  options: Pick<CallOptions, "signal" | "timeoutMs"> = {},
) {
  const ending = new AbortController();
  const end = () => ending.abort();
  if (options.signal?.aborted) end();
  options.signal?.addEventListener("abort", end);
  const doubt = setInterval(probe, DOUBT_MS);
  waiting.add(ending);
  try {
    const reply = await transport.unary(method, ending.signal, options.timeoutMs ?? DEADLINE_MS, headers(), input);
    noteAnswer();
    return reply.message;
  } catch (error) {
    const { kind } = problemOf(error);
    if (kind === "unpaired") unpaired.value = true;
    if (kind !== "unreachable") noteAnswer();
    else if (!options.signal?.aborted) silent.value = true;
    throw error;
  } finally {
    clearInterval(doubt);
    waiting.delete(ending);
    options.signal?.removeEventListener("abort", end);
  }
}

function noteAnswer() {
  answers++;
  silent.value = false;
}

export async function* stream<In extends DescMessage, Out extends DescMessage>(
  method: DescMethodStreaming<In, Out>,
  input: MessageInitShape<In>,
  abort: AbortSignal,
) {
  async function* request() {
    yield input;
  }
  yield* (await transport.stream(method, abort, undefined, headers(), request())).message;
}

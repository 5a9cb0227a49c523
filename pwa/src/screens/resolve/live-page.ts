import { call, stream } from "../../api/client";
import { problemOf } from "../../api/problem";
import { BrowserService } from "../../gen/tantalus/v1/browser_pb";
import { toast } from "../../ui/toast";
import type { Input } from "./gestures";

const MAX_BATCH = 100;
const RETRY_MS = 1500;

/** A page that is open in the daemon's browser. */
export class LivePage {
  private readonly waiting: Input[] = [];
  private sending: Promise<void> | undefined;
  private closed = false;

  constructor(
    private readonly pageId: string,
    readonly width: number,
    readonly height: number,
  ) {}

  /** Inputs go one batch at a time, which keeps them in order. */
  send = (input: Input) => {
    this.waiting.push(input);
    this.sending ??= this.drain();
  };

  /** Shows frames until the page closes. A person may leave to fetch a code, so a broken stream is resumed. */
  async watch(leaving: AbortSignal, show: (jpeg: Uint8Array, url: string) => Promise<void>) {
    while (!leaving.aborted) {
      try {
        for await (const frame of stream(BrowserService.method.streamLivePage, { pageId: this.pageId }, leaving)) {
          await show(frame.jpeg, frame.url);
        }
        break;
      } catch (error) {
        if (problemOf(error).kind !== "unreachable") break;
        await new Promise((resume) => setTimeout(resume, RETRY_MS));
      }
    }
  }

  async close() {
    if (this.closed) return undefined;
    this.closed = true;
    try {
      await this.sending;
      return (await call(BrowserService.method.closeLivePage, { pageId: this.pageId })).check;
    } catch (error) {
      this.closed = false;
      throw error;
    }
  }

  private async drain() {
    while (this.waiting.length) {
      const inputs = this.waiting.splice(0, MAX_BATCH).map((action) => ({ action }));
      await call(BrowserService.method.sendLiveInput, { pageId: this.pageId, inputs }).catch((error) =>
        toast(problemOf(error).message),
      );
    }
    this.sending = undefined;
  }
}

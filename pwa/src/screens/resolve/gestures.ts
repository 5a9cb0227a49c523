import type { MessageInitShape } from "@bufbuild/protobuf";
import type { LiveInputSchema } from "../../gen/tantalus/v1/browser_pb";

export type Input = NonNullable<MessageInitShape<typeof LiveInputSchema>["action"]>;

export interface Point {
  x: number;
  y: number;
}

const SLOP_PX = 8;
const HOLD_MS = 350;

/** One touch. It is a tap, a scroll if it moves up or down, or a drag if it is held or moves sideways. */
export class Gesture {
  private kind: "tap" | "scroll" | "drag" = "tap";
  private last: Point;
  private readonly hold = setTimeout(() => this.startDrag(), HOLD_MS);

  constructor(
    private readonly start: Point,
    private readonly canScroll: boolean,
    private readonly send: (input: Input) => void,
  ) {
    this.last = start;
  }

  move(to: Point) {
    if (this.kind === "tap") {
      const across = Math.abs(to.x - this.start.x);
      const down = Math.abs(to.y - this.start.y);
      if (Math.max(across, down) < SLOP_PX) return;
      clearTimeout(this.hold);
      if (this.canScroll && down > across) this.kind = "scroll";
      else this.startDrag();
    }
    if (this.kind === "drag") this.send({ case: "move", value: to });
    else this.send({ case: "scroll", value: { at: this.start, dy: this.last.y - to.y } });
    this.last = to;
  }

  end({ cancelled = false } = {}) {
    clearTimeout(this.hold);
    if (this.kind === "drag") this.send({ case: "release", value: this.last });
    if (this.kind === "tap" && !cancelled) this.send({ case: "tap", value: this.start });
  }

  private startDrag() {
    this.kind = "drag";
    this.send({ case: "press", value: this.start });
  }
}

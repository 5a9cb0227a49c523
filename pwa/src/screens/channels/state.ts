import type { Channel } from "../../gen/tantalus/v1/system_pb";
import type { Tone } from "../../ui/icon";
import { t } from "./strings";

/** Green only once the channel has been seen to accept a message. */
export function stateOf({ configured, enabled, works, error }: Channel): { label: string; tone: Tone } {
  if (!enabled) return { label: configured ? t.off : t.setUp, tone: "neutral" };
  if (error) return { label: t.failing, tone: "bad" };
  return { label: t.on, tone: works ? "good" : "neutral" };
}

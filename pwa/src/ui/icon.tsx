import type { IconNode } from "lucide";
import { h } from "preact";

export type Tone = "neutral" | "accent" | "good" | "warn" | "bad";

export function Icon({ of, size = 20 }: { of: IconNode; size?: number }) {
  return (
    <svg
      aria-hidden="true"
      width={size}
      height={size}
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      stroke-width="2"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      {of.map(([tag, attributes]) => h(tag, attributes))}
    </svg>
  );
}

export function Badge({ icon, tone = "accent", large }: { icon: IconNode; tone?: Tone; large?: boolean }) {
  return (
    <span class={large ? "badge large" : "badge"} data-tone={tone}>
      <Icon of={icon} size={large ? 34 : 20} />
    </span>
  );
}

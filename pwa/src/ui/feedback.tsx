import { CircleAlert, CircleCheck, type IconNode, Info, TriangleAlert } from "lucide";
import type { ComponentChildren } from "preact";
import { common } from "../lib/strings";
import { Badge, Icon, type Tone } from "./icon";

const NOTICE_ICONS: Record<Tone, IconNode> = {
  neutral: Info,
  accent: Info,
  good: CircleCheck,
  warn: TriangleAlert,
  bad: CircleAlert,
};

interface Toned {
  tone?: Tone;
  children: ComponentChildren;
}

export function Notice({ tone = "warn", title, children }: Toned & { title?: string }) {
  return (
    <div class="notice" data-tone={tone} role={tone === "bad" ? "alert" : undefined}>
      <Icon of={NOTICE_ICONS[tone]} />
      <div class="stack tight">
        {title && <strong>{title}</strong>}
        {children}
      </div>
    </div>
  );
}

export function Pill({ tone = "neutral", children }: Toned) {
  return (
    <span class="pill" data-tone={tone}>
      {children}
    </span>
  );
}

interface EmptyProps {
  icon: IconNode;
  tone?: Tone;
  title: string;
  text?: string;
  children?: ComponentChildren;
}

export function Empty({ icon, tone, title, text, children }: EmptyProps) {
  return (
    <div class="empty">
      <Badge icon={icon} tone={tone} large />
      <h2>{title}</h2>
      {text && <p>{text}</p>}
      {children}
    </div>
  );
}

export function Skeleton({ label = common.loading }: { label?: string }) {
  return (
    <div class="skeleton stack" role="progressbar" aria-label={label}>
      <div />
      <div />
      <div />
    </div>
  );
}

import { ChevronDown, ChevronRight } from "lucide";
import type { ComponentChildren } from "preact";
import { common } from "../lib/strings";
import { Icon } from "./icon";
import { useLocked, useMayOpen } from "./rights";

interface SectionProps {
  title: string;
  action?: ComponentChildren;
  note?: ComponentChildren;
  children: ComponentChildren;
}

export function Section({ title, action, note, children }: SectionProps) {
  return (
    <section class="section" aria-label={title}>
      <div class="section-head">
        <h2>{title}</h2>
        {action}
      </div>
      {children}
      {note && <p class="soft">{note}</p>}
    </section>
  );
}

export function Rows({ children }: { children: ComponentChildren }) {
  return <ul class="card rows">{children}</ul>;
}

export interface RowContent {
  start?: ComponentChildren;
  over?: ComponentChildren;
  title: ComponentChildren;
  detail?: ComponentChildren;
  /** Takes the place of a link's chevron. */
  end?: ComponentChildren;
}

export function RowBody({ start, over, title, detail, end }: RowContent) {
  return (
    <>
      {start}
      <span class="row-text">
        {over}
        <span class="row-title two-lines">{title}</span>
        {detail && <span class="soft">{detail}</span>}
      </span>
      {end && <span class="row-end">{end}</span>}
    </>
  );
}

export function Row({ to, onClick, ...content }: RowContent & { to?: string; onClick?: () => void }) {
  if (!useMayOpen(to)) return null;
  const body = (
    <>
      <RowBody {...content} />
      {(to || onClick) && !content.end && <Icon of={ChevronRight} size={18} />}
    </>
  );
  return (
    <li>
      {to ? (
        <a class="row" href={`#${to}`}>
          {body}
        </a>
      ) : onClick ? (
        <button type="button" class="row" onClick={onClick}>
          {body}
        </button>
      ) : (
        <div class="row">{body}</div>
      )}
    </li>
  );
}

interface SwitchProps extends RowContent {
  on: boolean;
  onChange: (on: boolean) => void;
  disabled?: boolean;
}

export function SwitchRow({ on, onChange, disabled, ...content }: SwitchProps) {
  if (useLocked()) return <Row {...content} end={on ? common.yes : common.no} />;
  return (
    <li>
      <label class="row">
        <RowBody {...content} />
        <input
          class="covering"
          type="checkbox"
          role="switch"
          checked={on}
          aria-checked={on}
          disabled={disabled}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
        <span class="switch" />
      </label>
    </li>
  );
}

export function Fold({ children, open, ...content }: RowContent & { open?: boolean; children: ComponentChildren }) {
  return (
    <details class="card fold" open={open}>
      <summary class="row">
        <RowBody {...content} />
        <Icon of={ChevronDown} size={18} />
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}

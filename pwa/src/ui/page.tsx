import { ChevronLeft, CircleAlert, CloudOff, SearchX } from "lucide";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Problem } from "../api/problem";
import { outdatedSince, type Query, refresh } from "../api/query";
import { moment } from "../lib/format";
import { words } from "../lib/i18n";
import { back } from "../lib/router";
import { common } from "../lib/strings";
import { Button, IconButton } from "./button";
import { Empty, Notice, Skeleton } from "./feedback";
import { Icon } from "./icon";

const t = words("app.page");

interface PageProps {
  title: string;
  /** Where Back leads when no screen lies behind this one. A tab has none. */
  parent?: string;
  actions?: ComponentChildren;
  wide?: boolean;
  children: ComponentChildren;
}

export function Page({ title, parent, actions, wide, children }: PageProps) {
  useEffect(() => {
    document.title = `${title} · Tantalus`;
  }, [title]);
  return (
    <div class={wide ? "page wide" : "page"} data-outdated={outdatedSince.value !== undefined || undefined}>
      <div class="page-head">
        {parent && <IconButton icon={ChevronLeft} label={common.back} onClick={() => back(parent)} />}
        <h1 class="one-line">{title}</h1>
        {actions}
      </div>
      {outdatedSince.value !== undefined && (
        <p class="offline" role="status">
          <Icon of={CloudOff} size={18} />
          {t.savedCopy({ when: moment(outdatedSince.value) })}
        </p>
      )}
      <div class="stack loose">{children}</div>
    </div>
  );
}

export function Gone() {
  return <Empty icon={SearchX} tone="neutral" title={common.gone} />;
}

interface LoadedProps<Reply> {
  query: Query<Reply> & { retry?: () => void };
  children: (reply: Reply) => ComponentChildren;
}

export function Loaded<Reply>({ query, children }: LoadedProps<Reply>) {
  if (query.data !== undefined) return <>{children(query.data)}</>;
  if (!query.problem) return <Skeleton />;
  const { kind, message } = query.problem;
  if (kind === "missing") return <Gone />;
  const offline = kind === "unreachable";
  return (
    <Empty
      icon={offline ? CloudOff : CircleAlert}
      tone="warn"
      title={offline ? common.offline : common.failed}
      text={message}
    >
      <Button onClick={query.retry ?? refresh}>{common.retry}</Button>
    </Empty>
  );
}

/** A form's failure, unless every part of it is already shown beside one of the `fields`. Either is brought into view. */
export function FormProblem({ problem, fields = [] }: { problem?: Problem; fields?: readonly string[] }) {
  const isShown = (loc: string) => fields.some((name) => loc === name || loc.endsWith(`.${name}`));
  const place = useRef<HTMLDivElement>(null);
  useEffect(() => reveal(place.current), [problem]);
  if (!problem) return null;
  const isAtFields = problem.issues.length > 0 && problem.issues.every(({ loc }) => isShown(loc));
  return (
    <div ref={place} hidden={isAtFields}>
      {!isAtFields && <Notice tone="bad">{problem.message}</Notice>}
    </div>
  );
}

function reveal(notice: HTMLElement | null) {
  const field = notice?.closest("form")?.querySelector<HTMLElement>("[aria-invalid=true]");
  const shown = field?.parentElement ?? notice;
  const fold = shown?.closest("details");
  if (fold) fold.open = true;
  field?.focus({ preventScroll: true });
  shown?.scrollIntoView({ block: field ? "center" : "nearest" });
}

import type { DescMessage, DescMethodUnary, MessageInitShape, MessageShape } from "@bufbuild/protobuf";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useQuery } from "../api/query";
import { useKept } from "../lib/kept";
import { Loaded } from "./page";

// A page is fetched, and kept in the document, from this far off the screen.
const NEAR = "1200px";

interface PagedProps<In extends DescMessage, Out extends DescMessage> {
  /** An RPC with `page_token` and `next_page_token`. */
  method: DescMethodUnary<In, Out>;
  input: MessageInitShape<In>;
  /** Renders one page, or says that the first is empty. */
  children: (page: MessageShape<Out>, isFirst: boolean) => ComponentChildren;
}

/** An endless list. Only pages near the screen are rendered and kept fresh, so its length costs nothing. */
export function Paged<In extends DescMessage, Out extends DescMessage>(props: PagedProps<In, Out>) {
  return <Pages key={JSON.stringify(props.input)} {...props} />;
}

function Pages<In extends DescMessage, Out extends DescMessage>({ method, input, children }: PagedProps<In, Out>) {
  // With these, Back lays the list out as it was left, and loads only the pages around that place.
  const [left] = useKept(`${method.name} ${JSON.stringify(input)}`, { tokens: [""], heights: [] as number[] });
  const [tokens, setTokens] = useState(left.tokens);
  left.tokens = tokens;
  function follow(index: number, next: string) {
    setTokens((known) => {
      if (next === (known[index + 1] ?? "")) return known;
      return next ? [...known.slice(0, index + 1), next, ...known.slice(index + 2)] : known.slice(0, index + 1);
    });
  }
  return (
    <div class="paged">
      {tokens.map((pageToken, index) => (
        <WhileNear
          key={index}
          firstGapPx={index ? (left.heights[index] ?? 1) : undefined}
          onResize={(px) => {
            left.heights[index] = px;
          }}
        >
          <OnePage
            method={method}
            input={{ ...input, pageToken }}
            lastHeightPx={left.heights[index]}
            onNext={(next) => follow(index, next)}
          >
            {(page) => children(page, index === 0)}
          </OnePage>
        </WhileNear>
      ))}
    </div>
  );
}

function OnePage<In extends DescMessage, Out extends DescMessage>(
  props: PagedProps<In, Out> & { lastHeightPx?: number; onNext: (token: string) => void },
) {
  const query = useQuery(props.method, props.input);
  const next = (query.data as { nextPageToken?: string } | undefined)?.nextPageToken;
  useEffect(() => {
    if (next !== undefined) props.onNext(next);
  }, [next]);
  const content = <Loaded query={query}>{(page) => props.children(page, false)}</Loaded>;
  return query.data ? content : <div style={{ minHeight: `${props.lastHeightPx ?? 0}px` }}>{content}</div>;
}

interface WhileNearProps {
  /** Unset for a page that is rendered at once. */
  firstGapPx?: number;
  onResize: (heightPx: number) => void;
  children: ComponentChildren;
}

/** Far from the screen, leaves only a gap of the same height. */
function WhileNear({ firstGapPx, onResize, children }: WhileNearProps) {
  const holder = useRef<HTMLDivElement>(null);
  const [gapPx, setGapPx] = useState(firstGapPx);
  useEffect(() => {
    const watching = new IntersectionObserver(
      (changes) => {
        const latest = changes.at(-1);
        setGapPx(latest?.isIntersecting ? undefined : latest?.boundingClientRect.height);
      },
      { rootMargin: NEAR },
    );
    const measuring = new ResizeObserver(
      ([change]) => change?.contentRect.height && onResize(change.contentRect.height),
    );
    for (const observer of [watching, measuring]) if (holder.current) observer.observe(holder.current);
    return () => {
      watching.disconnect();
      measuring.disconnect();
    };
  }, []);
  return (
    <div ref={holder} style={{ height: gapPx === undefined ? "" : `${gapPx}px` }}>
      {gapPx === undefined && children}
    </div>
  );
}

// A shop that has refused us is left alone for a while, and asking again does nothing until then.
import type { Timestamp } from "@bufbuild/protobuf/wkt";
import { asSentence } from "../api/problem";
import { isAhead, moment } from "../lib/format";
import { common } from "../lib/strings";
import { Button } from "../ui/button";

export function withWait(problem: string, until: Timestamp | undefined): string {
  return asSentence(problem) + (until ? ` ${common.leftAlone({ when: moment(until) })}` : "");
}

export function Retry({ from, onRetry }: { from: Timestamp | undefined; onRetry: () => void }) {
  if (from && isAhead(from)) return <p>{common.leftAlone({ when: moment(from) })}</p>;
  return <Button onClick={onRetry}>{common.retry}</Button>;
}

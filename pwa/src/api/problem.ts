import { Code, ConnectError } from "@connectrpc/connect";
import { ErrorDetailSchema, type FieldIssue } from "../gen/tantalus/v1/errors_pb";
import { sentence } from "../lib/format";
import { common } from "../lib/strings";

/** A failed call, in the terms that a screen acts on. */
export interface Problem {
  kind: "unreachable" | "unpaired" | "missing" | "refused";
  message: string;
  issues: readonly FieldIssue[];
}

export function problemOf(thrown: unknown): Problem {
  if (!(thrown instanceof ConnectError)) {
    return { kind: "refused", message: thrown instanceof Error ? thrown.message : common.failed, issues: [] };
  }
  const [detail] = thrown.findDetails(ErrorDetailSchema);
  // The daemon explains each of its errors, so one without a detail comes from the network or a proxy.
  // One that says that it ran out of time has given no answer either.
  if (!detail || thrown.code === Code.DeadlineExceeded) {
    return { kind: "unreachable", message: common.unreachable, issues: [] };
  }
  const kind =
    thrown.code === Code.Unauthenticated ? "unpaired" : thrown.code === Code.NotFound ? "missing" : "refused";
  const message = [detail.message, detail.hint].filter(Boolean).map(asSentence).join(" ");
  return { kind, message, issues: detail.issues };
}

export function asSentence(text: string): string {
  return sentence(text) + (/[.!?]$/.test(text) ? "" : ".");
}

/** What is wrong with the field whose path ends in `name`. */
export function issueWith(problem: Problem | undefined, name: string): string | undefined {
  const issue = problem?.issues.find(({ loc }) => loc === name || loc.endsWith(`.${name}`));
  return issue && sentence(issue.msg);
}

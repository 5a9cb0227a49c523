import { isAdmin } from "../api/session";
import { type Check, type Target, TargetStatus } from "../gen/tantalus/v1/targets_pb";
import { sentence } from "../lib/format";
import { words } from "../lib/i18n";
import { hostOf } from "../lib/links";
import { LinkButton } from "../ui/button";
import { Notice } from "../ui/feedback";
import { Answers } from "./answers";
import { withWait } from "./retry";

const t = words("app.trouble");

export function shopOf(target: Target): string {
  return target.retailer || hostOf(target.url);
}

export function hasTrouble(target: Target): boolean {
  return target.status === TargetStatus.NEEDS_HUMAN || target.status === TargetStatus.ERROR;
}

export function troubleTitle(target: Target): string {
  return (target.status === TargetStatus.NEEDS_HUMAN ? t.blocked : t.unreadable)({ shop: shopOf(target) });
}

/** Why a shop's page cannot be seen, and what a person can do about it. */
export function Trouble({ target }: { target: Target }) {
  const isBlocked = target.status === TargetStatus.NEEDS_HUMAN;
  return (
    <>
      {hasTrouble(target) && (
        <Notice title={troubleTitle(target)}>
          <p>{sentence(target.lastError)}</p>
          <Answers target={target} code={target.lastErrorCode?.code} />
          {isBlocked &&
            (isAdmin() ? <LinkButton to={`/resolve/${target.id}`}>{t.resolve}</LinkButton> : <p>{t.askAdmin}</p>)}
        </Notice>
      )}
      {target.warnings.map((warning, index) => (
        <Notice key={warning}>
          <p>{sentence(warning)}</p>
          <Answers target={target} code={target.warningCodes[index]?.code} />
        </Notice>
      ))}
    </>
  );
}

export function checkOutcome(checks: readonly (Partial<Check> | undefined)[]): string {
  const failed = checks.find((check) => check?.error && !check.queued);
  if (failed?.error) return withWait(failed.error, failed.retryTs);
  if (!checks.length) return t.nothingChecked;
  return checks.some((check) => check?.queued) ? t.queued : t.checked;
}

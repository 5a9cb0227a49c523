import { isAdmin } from "../api/session";
import { type Check, type Target, TargetStatus } from "../gen/tantalus/v1/targets_pb";
import { phrases } from "../lib/i18n";
import { hostOf } from "../lib/links";
import { LinkButton } from "../ui/button";
import { Notice } from "../ui/feedback";
import { fromDaemon } from "./daemon-words";

const t = phrases({
  blocked: [(shop: string) => `${shop} will not let us in`, (shop: string) => `${shop} no nos deja pasar`],
  unreadable: [(shop: string) => `${shop} cannot be read`, (shop: string) => `${shop} no se puede leer`],
  resolve: ["Answer the shop", "Responder a la tienda"],
  askAdmin: [
    "An administrator's device can answer the shop's challenge.",
    "El dispositivo de un administrador puede responder a la tienda.",
  ],
  checked: ["Checked just now", "Comprobado ahora mismo"],
  queued: ["Still checking; the screen will update", "Sigue comprobándose; la pantalla se actualizará"],
  nothingChecked: ["Every shop is paused", "Todas las tiendas están en pausa"],
});

export function shopOf(target: Target): string {
  return target.retailer || hostOf(target.url);
}

export function hasTrouble(target: Target): boolean {
  return target.status === TargetStatus.NEEDS_HUMAN || target.status === TargetStatus.ERROR;
}

export function troubleTitle(target: Target): string {
  return (target.status === TargetStatus.NEEDS_HUMAN ? t.blocked : t.unreadable)(shopOf(target));
}

/** Why a shop's page cannot be seen, and what a person can do about it. */
export function Trouble({ target }: { target: Target }) {
  const isBlocked = target.status === TargetStatus.NEEDS_HUMAN;
  return (
    <>
      {hasTrouble(target) && (
        <Notice title={troubleTitle(target)}>
          <p>{fromDaemon(target.lastError)}</p>
          {isBlocked &&
            (isAdmin() ? <LinkButton to={`/resolve/${target.id}`}>{t.resolve}</LinkButton> : <p>{t.askAdmin}</p>)}
        </Notice>
      )}
      {target.warnings.map((warning) => (
        <Notice key={warning}>{fromDaemon(warning)}</Notice>
      ))}
    </>
  );
}

export function checkOutcome(checks: readonly (Check | undefined)[]): string {
  const failed = checks.find((check) => check?.error && !check.queued);
  if (failed) return fromDaemon(failed.error);
  if (!checks.length) return t.nothingChecked;
  return checks.some((check) => check?.queued) ? t.queued : t.checked;
}

import { Mail } from "lucide";
import type { ComponentChildren } from "preact";
import { isAdmin } from "../../api/session";
import { MailState } from "../../gen/tantalus/v1/mail_pb";
import { sentence } from "../../lib/format";
import { type Phrase, phrases, say } from "../../lib/i18n";
import { LinkButton } from "../../ui/button";
import { Empty, Notice } from "../../ui/feedback";

const FAILED: Phrase = ["The mailbox cannot be read", "No se puede leer el buzón"];
const TITLES: Partial<Record<MailState, Phrase>> = {
  [MailState.NOT_CONFIGURED]: ["The account is incomplete", "Faltan datos de la cuenta"],
  [MailState.LOGIN_REFUSED]: ["The user name or password is wrong", "El usuario o la contraseña no son correctos"],
  [MailState.INSECURE]: ["The connection is not safe", "La conexión no es segura"],
  [MailState.UNREACHABLE]: ["The mailbox cannot be reached", "No se puede conectar con el buzón"],
};

const t = phrases({
  none: ["No mailbox yet", "Aún no hay buzón"],
  connect: ["Connect a mailbox", "Conectar un buzón"],
  askAdmin: ["An administrator can connect one.", "Un administrador puede conectar uno."],
  check: ["Check the account", "Revisar la cuenta"],
});

interface TroubleProps {
  state: MailState;
  error: string;
  children?: ComponentChildren;
}

export function Trouble({ state, error, children }: TroubleProps) {
  return (
    <Notice tone="bad" title={say(TITLES[state] ?? FAILED)}>
      <p>{sentence(error)}.</p>
      {children}
    </Notice>
  );
}

export function CheckAccount() {
  return isAdmin() ? <LinkButton to="/settings/mailbox">{t.check}</LinkButton> : null;
}

export function NoMailbox({ text }: { text: string }) {
  return (
    <Empty icon={Mail} title={t.none} text={text}>
      {isAdmin() ? (
        <LinkButton kind="primary" to="/settings/mailbox">
          {t.connect}
        </LinkButton>
      ) : (
        <p>{t.askAdmin}</p>
      )}
    </Empty>
  );
}

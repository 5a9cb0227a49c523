import { Heart, MailOpen, RefreshCw } from "lucide";
import { useState } from "preact/hooks";
import { useAction } from "../../api/action";
import { call } from "../../api/client";
import { useQuery } from "../../api/query";
import { canWrite, isAdmin } from "../../api/session";
import { type MailDeal, MailDealFilter, MailService, MailState, type MailStatus } from "../../gen/tantalus/v1/mail_pb";
import { dotted, relative } from "../../lib/format";
import { counted, phrases } from "../../lib/i18n";
import { useSettled } from "../../lib/settled";
import { IconButton } from "../../ui/button";
import { Empty } from "../../ui/feedback";
import { OneOf } from "../../ui/fields";
import { Badge } from "../../ui/icon";
import { Loaded } from "../../ui/page";
import { Paged } from "../../ui/paged";
import { Row, Rows } from "../../ui/rows";
import { SearchBox } from "../../ui/search";
import { toast } from "../../ui/toast";
import { DealRow, DealSheet } from "./deal";
import { CheckAccount, NoMailbox, Trouble } from "./trouble";

const t = phrases({
  pitch: [
    "Stores mail their sales. Tantalus reads them, and tells you only of those on your wishlist.",
    "Las tiendas envían sus ofertas por correo. Tantalus las lee y te avisa solo de las que deseas.",
  ],
  search: ["Search the deals", "Buscar en las ofertas"],
  show: ["Show", "Mostrar"],
  active: ["On now", "Vigentes"],
  expired: ["Ended", "Terminadas"],
  dismissed: ["Dismissed", "Descartadas"],
  nothing: ["No deals here", "Aquí no hay ofertas"],
  wishes: ["Wishlist and stores", "Lista de deseos y tiendas"],
  wished: [counted("# title wanted", "# titles wanted"), counted("# título deseado", "# títulos deseados")],
  libraryTrouble: ["The game library has a problem", "La biblioteca de juegos tiene un problema"],
  read: [(when: string) => `Mailbox read ${when}`, (when: string) => `Buzón leído ${when}`],
  unread: ["The mailbox has not been read yet", "Aún no se ha leído el buzón"],
  catchingUp: ["Still reading older mail", "Aún leyendo correo anterior"],
  off: ["Automatic reading is off", "La lectura automática está desactivada"],
  skipped: [counted("# mail skipped", "# mails skipped"), counted("# correo omitido", "# correos omitidos")],
  unconnected: ["No mailbox is being read", "No se lee ningún buzón"],
  imported: ["These deals came earlier, or from files", "Estas ofertas son anteriores o vienen de archivos"],
  scan: ["Read new mail now", "Leer ahora el correo nuevo"],
  found: [counted("# new deal", "# new deals"), counted("# oferta nueva", "# ofertas nuevas")],
});

export function Deals() {
  const query = useQuery(MailService.method.listMailDeals, { status: MailDealFilter.ALL, limit: 1 });
  return (
    <Loaded query={query}>
      {({ mail, total }) =>
        mail && (
          <div class="stack">
            {mail.error && (
              <Trouble state={mail.state} error={mail.error}>
                <CheckAccount />
              </Trouble>
            )}
            {mail.state === MailState.NOT_CONFIGURED && !total && <NoMailbox text={t.pitch} />}
            <Summary mail={mail} hasDeals={total > 0} />
            {total > 0 && <DealList />}
          </div>
        )
      }
    </Loaded>
  );
}

function Summary({ mail, hasDeals }: { mail: MailStatus; hasDeals: boolean }) {
  const scan = useAction(async () => {
    const { result } = await call(MailService.method.scanMail, {});
    if (result?.ok) toast(t.found(result.dealsNew));
  });
  const isConnected = mail.state !== MailState.NOT_CONFIGURED;
  return (
    <Rows>
      {isConnected && (
        <Row
          start={<Badge icon={MailOpen} tone={mail.error ? "warn" : "neutral"} />}
          title={mail.lastOkTs ? t.read(relative(mail.lastOkTs)) : t.unread}
          detail={dotted(
            !mail.enabled && t.off,
            mail.catchingUp && t.catchingUp,
            mail.skipped > 0 && t.skipped(mail.skipped),
          )}
          end={canWrite() && <IconButton icon={RefreshCw} label={t.scan} busy={scan.busy} onClick={scan.run} />}
        />
      )}
      {!isConnected && hasDeals && (
        <Row
          to={isAdmin() ? "/settings/mailbox" : undefined}
          start={<Badge icon={MailOpen} tone="neutral" />}
          title={t.unconnected}
          detail={t.imported}
        />
      )}
      <Row
        to="/mail/wishes"
        start={<Badge icon={Heart} />}
        title={t.wishes}
        detail={mail.library?.problem ? t.libraryTrouble : t.wished(mail.wishes + (mail.library?.wanted ?? 0))}
      />
    </Rows>
  );
}

function DealList() {
  const [typed, setTyped] = useState("");
  const [status, setStatus] = useState(MailDealFilter.ACTIVE);
  const [opened, setOpened] = useState<MailDeal>();
  return (
    <>
      <SearchBox label={t.search} value={typed} onInput={setTyped} />
      <OneOf
        label={t.show}
        hideLabel
        value={status}
        onChange={setStatus}
        options={[
          { value: MailDealFilter.ACTIVE, label: t.active },
          { value: MailDealFilter.EXPIRED, label: t.expired },
          { value: MailDealFilter.DISMISSED, label: t.dismissed },
        ]}
      />
      <Paged method={MailService.method.listMailDeals} input={{ status, query: useSettled(typed, 250) }}>
        {({ deals }, isFirst) =>
          deals.length ? (
            <Rows>
              {deals.map((deal) => (
                <DealRow key={deal.id} deal={deal} onOpen={() => setOpened(deal)} />
              ))}
            </Rows>
          ) : (
            isFirst && <Empty icon={MailOpen} tone="neutral" title={t.nothing} />
          )
        }
      </Paged>
      {opened && <DealSheet deal={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}

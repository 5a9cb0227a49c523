import { Heart, MailOpen, RefreshCw } from "lucide";
import { useState } from "preact/hooks";
import { useAction } from "../../api/action";
import { call } from "../../api/client";
import { useQuery } from "../../api/query";
import { canWrite, isAdmin } from "../../api/session";
import { type MailDeal, MailDealFilter, MailService, MailState, type MailStatus } from "../../gen/tantalus/v1/mail_pb";
import { dotted, relative } from "../../lib/format";
import { words } from "../../lib/i18n";
import { useKept } from "../../lib/kept";
import { useSettled } from "../../lib/settled";
import { chosenList, ListFilter } from "../../parts/list-filter";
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

const t = words("app.mail.deal_list");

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
    if (result?.ok) toast(t.found({ count: result.dealsNew }));
  });
  const isConnected = mail.state !== MailState.NOT_CONFIGURED;
  return (
    <Rows>
      {isConnected && (
        <Row
          start={<Badge icon={MailOpen} tone={mail.error ? "warn" : "neutral"} />}
          title={mail.lastOkTs ? t.read({ when: relative(mail.lastOkTs) }) : t.unread}
          detail={dotted(
            !mail.enabled && t.off,
            mail.catchingUp && t.catchingUp,
            mail.skipped > 0 && t.skipped({ count: mail.skipped }),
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
        detail={
          mail.library?.problem ? t.libraryTrouble : t.wished({ count: mail.wishes + (mail.library?.wanted ?? 0) })
        }
      />
    </Rows>
  );
}

function DealList() {
  const [typed, setTyped] = useKept("mail search", "");
  const [status, setStatus] = useKept("mail filter", MailDealFilter.ACTIVE);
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
      <ListFilter />
      <Paged
        method={MailService.method.listMailDeals}
        input={{ status, onList: chosenList.value, query: useSettled(typed, 250) }}
      >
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

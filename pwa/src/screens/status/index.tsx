import { Check, RefreshCw } from "lucide";
import { silent } from "../../api/client";
import { refresh, usePolling, useQuery } from "../../api/query";
import { EventService } from "../../gen/tantalus/v1/events_pb";
import { type GetStatusResponse, type Host, SystemService } from "../../gen/tantalus/v1/system_pb";
import { count, dotted, duration, relative, sentence } from "../../lib/format";
import { common } from "../../lib/strings";
import { Figures } from "../../parts/hero";
import { MessageRow } from "../../parts/message-row";
import { useSetting } from "../../parts/setting-fields";
import { Button } from "../../ui/button";
import { Notice, Pill } from "../../ui/feedback";
import { Badge } from "../../ui/icon";
import { Loaded, Page } from "../../ui/page";
import { Editable } from "../../ui/rights";
import { Row, Rows, Section, SwitchRow } from "../../ui/rows";
import { t } from "./strings";

// A frozen daemon says nothing, so it is found only by asking.
const ASK_EVERY_MS = 10_000;

export default function Status() {
  usePolling(ASK_EVERY_MS);
  const status = useQuery(SystemService.method.getStatus, {});
  const outbox = useQuery(EventService.method.listMessages, { undeliveredOnly: true, limit: 100 });
  const hosts = useQuery(SystemService.method.getSchedulerStatus, {}).data?.hosts ?? [];
  const scheduler = status.data?.scheduler;
  if (silent.value) {
    return (
      <Page title={t.title} parent="/settings">
        <Notice tone="bad" title={t.silent}>
          <p>{t.silentText}</p>
          <Button onClick={refresh}>{common.retry}</Button>
        </Notice>
      </Page>
    );
  }
  return (
    <Page title={t.title} parent="/settings">
      <Loaded query={status}>{(reply) => <Overview status={reply} />}</Loaded>
      {outbox.data && (
        <Section title={t.undelivered}>
          <Rows>
            {outbox.data.messages.map((message) => (
              <MessageRow key={message.id} message={message} titled />
            ))}
            {!outbox.data.messages.length && <Row start={<Badge icon={Check} tone="good" />} title={t.allDelivered} />}
          </Rows>
        </Section>
      )}
      {hosts.length > 0 && (
        <Section title={t.shops}>
          <Rows>
            {hosts.map((host) => (
              <HostRow key={host.host} host={host} isChecked={!scheduler || (scheduler.enabled && !scheduler.paused)} />
            ))}
          </Rows>
        </Section>
      )}
    </Page>
  );
}

function Overview({ status: { warnings, counts, scheduler, version, uptimeS } }: { status: GetStatusResponse }) {
  const setting = useSetting();
  return (
    <div class="stack">
      {warnings.map((warning) => (
        <Notice key={warning}>{sentence(warning)}</Notice>
      ))}
      {!warnings.length && <Notice tone="good">{t.allWell}</Notice>}
      <div class="card padded">
        <Figures
          figures={[
            [t.products, count(counts?.watchers ?? 0)],
            [t.pages, count(counts?.targets ?? 0)],
            [t.problems, count(counts?.problems ?? 0)],
            [t.version, version],
            [t.uptime, duration(Math.ceil(uptimeS / 60) * 60_000)],
          ]}
        />
      </div>
      {scheduler && (
        <Editable>
          <Rows>
            <SwitchRow
              start={<Badge icon={RefreshCw} />}
              title={t.checking}
              detail={t.due({ count: scheduler.queue })}
              on={scheduler.enabled && !scheduler.paused}
              disabled={!scheduler.enabled}
              onChange={(on) => setting.run("scheduler.paused", !on)}
            />
          </Rows>
        </Editable>
      )}
    </div>
  );
}

function HostRow({ host, isChecked }: { host: Host; isChecked: boolean }) {
  const until = host.cooldownUntilTs;
  return (
    <Row
      title={host.host}
      detail={dotted(
        t.pageCount({ count: host.targets }),
        host.due > 0 && t.due({ count: host.due }),
        sentence(host.cooldownReason),
        until && t.resumes({ when: relative(until) }),
      )}
      end={
        <Pill tone={until || host.overdue || !isChecked ? "warn" : "good"}>
          {until ? t.cooling : !isChecked ? t.notChecking : host.overdue ? t.overdue : t.onTime}
        </Pill>
      }
    />
  );
}

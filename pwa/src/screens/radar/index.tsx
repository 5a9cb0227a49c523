import { Plus, Radar, RotateCw, SlidersHorizontal } from "lucide";
import { useAction } from "../../api/action";
import { call } from "../../api/client";
import { usePolling, useQuery } from "../../api/query";
import { canWrite } from "../../api/session";
import { type GetRadarStatusResponse, RadarService, type RadarStatus } from "../../gen/tantalus/v1/radar_pb";
import { dotted, relative, sentence } from "../../lib/format";
import { chosenList, ListFilter } from "../../parts/list-filter";
import { NothingOnList } from "../../parts/nothing-on-list";
import type { ScreenProps } from "../../shell/feature";
import { IconButton, LinkButton } from "../../ui/button";
import { Empty, Notice } from "../../ui/feedback";
import { Badge } from "../../ui/icon";
import { Loaded, Page } from "../../ui/page";
import { Row, Rows, Section } from "../../ui/rows";
import { toast } from "../../ui/toast";
import { Calendar } from "./calendar";
import { Stock } from "./stock";
import { t } from "./strings";

// A first cycle is quiet, so no event says that it has ended.
const FIRST_CYCLE_POLL_MS = 3000;

export default function RadarScreen({ query: asked }: ScreenProps) {
  const watcherId = asked.get("watcher") ?? "";
  const onList = watcherId ? "" : chosenList.value;
  const query = useQuery(RadarService.method.getRadarStatus, { watcherId, onList });
  const isOn = Boolean(query.data?.watchers.length);
  const isStarting = isOn && !query.data?.radar?.lastRunTs;
  usePolling(FIRST_CYCLE_POLL_MS, Boolean(isStarting));
  const run = useAction(async () => {
    const { result } = await call(RadarService.method.runRadar, {});
    toast(result ? sentence(result.errors[0] ?? t.upToDate) : t.stillReading);
  });
  const actions = isOn && canWrite() && (
    <IconButton icon={RotateCw} label={t.runNow} busy={run.busy} onClick={run.run} />
  );
  return (
    <Page title={t.title} parent="/explore" actions={actions} wide={isOn && !isStarting}>
      {!watcherId && (isOn || onList) && <ListFilter />}
      <Loaded query={query}>
        {(status) => {
          if (!isOn) return onList ? <NothingOnList /> : <Off />;
          if (isStarting) return <Starting status={status} />;
          return (
            <>
              <Warnings radar={status.radar} />
              <div class="columns">
                <div class="stack loose">
                  <Calendar watcherId={watcherId} onList={onList} />
                </div>
                <div class="stack loose">
                  <Stock chains={status.chains} watcherId={watcherId} onList={onList} />
                  <Following status={status} />
                </div>
              </div>
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}

function Off() {
  return (
    <Empty icon={Radar} title={t.off} text={t.offText}>
      {canWrite() && (
        <LinkButton kind="primary" to="/radar/new">
          {t.follow}
        </LinkButton>
      )}
    </Empty>
  );
}

function Starting({ status }: { status: GetRadarStatusResponse }) {
  return (
    <>
      <Notice tone="neutral">{t.firstCycle}</Notice>
      <Following status={status} />
    </>
  );
}

function Warnings({ radar }: { radar?: RadarStatus }) {
  if (!radar?.warnings.length) return null;
  return (
    <Notice title={t.cannotSee}>
      {radar.warnings.map((warning) => (
        <p key={warning}>{sentence(warning)}</p>
      ))}
    </Notice>
  );
}

function Following({ status: { watchers, radar } }: { status: GetRadarStatusResponse }) {
  const read = (radar?.sources ?? []).map(({ name, readTs }) =>
    readTs ? t.lastRead({ name, when: relative(readTs) }) : `${name} ${t.notRead}`,
  );
  return (
    <Section title={t.following} note={dotted(...read)}>
      <Rows>
        {watchers.map(({ id, name }) => (
          <Row
            key={id}
            to={canWrite() ? `/radar/settings/${id}` : `/product/${id}`}
            start={<Badge icon={SlidersHorizontal} />}
            title={name}
          />
        ))}
        {canWrite() && <Row to="/radar/new" start={<Badge icon={Plus} />} title={t.follow} />}
      </Rows>
    </Section>
  );
}

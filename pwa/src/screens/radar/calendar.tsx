import { Fragment } from "preact";
import { useQuery } from "../../api/query";
import { RadarService } from "../../gen/tantalus/v1/radar_pb";
import { sentence } from "../../lib/format";
import { Loaded } from "../../ui/page";
import { Row, Rows, Section } from "../../ui/rows";
import { month } from "./dates";
import { ReleaseRow } from "./release-row";
import { t } from "./strings";

export function useReleases(watcherId = "", onList = "") {
  return useQuery(RadarService.method.listReleases, { watcherId, onList, upcomingDays: 365 });
}

export function Calendar({ watcherId, onList }: { watcherId: string; onList: string }) {
  return (
    <Section title={t.releases}>
      <Loaded query={useReleases(watcherId, onList)}>
        {({ releases }) =>
          releases.length ? (
            [...new Set(releases.map(({ date }) => month(date)))].map((name) => (
              <Fragment key={name}>
                <h3 class="radar-month">{sentence(name)}</h3>
                <Rows>
                  {releases
                    .filter(({ date }) => month(date) === name)
                    .map((release) => (
                      <ReleaseRow key={release.id} release={release} />
                    ))}
                </Rows>
              </Fragment>
            ))
          ) : (
            <Rows>
              <Row title={t.noReleases} />
            </Rows>
          )
        }
      </Loaded>
    </Section>
  );
}

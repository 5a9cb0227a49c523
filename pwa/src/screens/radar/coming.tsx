import { Store } from "lucide";
import { useQuery } from "../../api/query";
import { RadarService } from "../../gen/tantalus/v1/radar_pb";
import { common } from "../../lib/strings";
import { onlyMine } from "../../parts/household";
import { chosenList } from "../../parts/list-filter";
import { LinkButton } from "../../ui/button";
import { Badge } from "../../ui/icon";
import { Row, Rows, Section } from "../../ui/rows";
import { ReleaseRow } from "./release-row";
import { t } from "./strings";

const SHOWN = 3;

/** The next releases, in What's new. */
export default function Coming() {
  const whose = { onList: chosenList.value, onlyMine: onlyMine.value };
  const releases = useQuery(RadarService.method.listReleases, { ...whose, pastDays: 1 }).data?.releases ?? [];
  const stocked =
    useQuery(RadarService.method.getRadarStatus, whose).data?.chains.filter(({ buyable }) => buyable) ?? [];
  if (!releases.length && !stocked.length) return null;
  const action = (
    <LinkButton kind="plain" to="/radar">
      {common.seeAll}
    </LinkButton>
  );
  return (
    <Section title={releases.length ? t.releases : t.title} action={action}>
      <Rows>
        {releases.slice(0, SHOWN).map((release) => (
          <ReleaseRow key={release.id} release={release} />
        ))}
        {stocked.length > 0 && (
          <Row
            to="/radar"
            start={<Badge icon={Store} tone="good" />}
            title={t.chainsWithStock}
            detail={stocked.map(({ store }) => store).join(", ")}
          />
        )}
      </Rows>
    </Section>
  );
}

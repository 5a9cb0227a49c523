import { say } from "../lib/i18n";
import { Badge } from "../ui/icon";
import { Row, Rows } from "../ui/rows";
import type { Entry } from "./feature";
import { entriesIn } from "./features";

export function Menu({ place }: { place: Entry["place"] }) {
  return (
    <Rows>
      {entriesIn(place).map(({ path, icon, label, detail }) => (
        <Row key={path} to={path} start={<Badge icon={icon} />} title={say(label)} detail={detail && say(detail)} />
      ))}
    </Rows>
  );
}

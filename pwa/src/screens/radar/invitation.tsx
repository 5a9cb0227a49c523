import { Radar } from "lucide";
import { Badge } from "../../ui/icon";
import { Row, Rows } from "../../ui/rows";
import { t } from "./strings";

export default function Invitation() {
  return (
    <Rows>
      <Row to="/radar/new" start={<Badge icon={Radar} />} title={t.follow} detail={t.followDetail} />
    </Rows>
  );
}

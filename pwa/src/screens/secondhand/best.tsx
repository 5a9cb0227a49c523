import { useQuery } from "../../api/query";
import { SecondhandService } from "../../gen/tantalus/v1/secondhand_pb";
import { language } from "../../lib/i18n";
import { onlyMine } from "../../parts/household";
import { chosenList } from "../../parts/list-filter";
import { Lazy } from "../../shell/lazy";

// The rows, their sheet and their words would be a tenth of every household's first load.
const loadRows = () => import("./best-rows");

const SHOWN = 3;
const SEEN_WITHIN_DAYS = 7;

/** The top listings, for What's new. */
export default function Best() {
  const input = {
    limit: SHOWN,
    seenWithinDays: SEEN_WITHIN_DAYS,
    language: language.value,
    onList: chosenList.value,
    onlyMine: onlyMine.value,
  };
  const finds = useQuery(SecondhandService.method.listFinds, input).data?.listings;
  return finds?.length ? <Lazy load={loadRows} props={{ finds }} /> : null;
}

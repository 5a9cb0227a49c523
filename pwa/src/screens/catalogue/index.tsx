import { BadgePercent, Plus } from "lucide";
import { useQuery } from "../../api/query";
import { canWrite } from "../../api/session";
import { StoreService } from "../../gen/tantalus/v1/stores_pb";
import { chosenList, ListFilter } from "../../parts/list-filter";
import { NothingOnList } from "../../parts/nothing-on-list";
import { IconLink, LinkButton } from "../../ui/button";
import { Empty } from "../../ui/feedback";
import { Loaded, Page } from "../../ui/page";
import { Browser } from "./browser";
import { t } from "./strings";

export default function Deals() {
  const onList = chosenList.value;
  const query = useQuery(StoreService.method.listCatalogues, { onList });
  const actions = canWrite() && <IconLink icon={Plus} label={t.watch} to="/deals/new" />;
  return (
    <Page title={t.title} parent="/explore" actions={actions}>
      {(onList || Boolean(query.data?.catalogues.length)) && <ListFilter />}
      <Loaded query={query}>
        {({ catalogues }) =>
          catalogues.length ? (
            <Browser catalogues={catalogues} onList={onList} />
          ) : onList ? (
            <NothingOnList />
          ) : (
            <Empty icon={BadgePercent} title={t.nothingWatched} text={t.nothingWatchedText}>
              {canWrite() && (
                <LinkButton kind="primary" to="/deals/new">
                  {t.start}
                </LinkButton>
              )}
            </Empty>
          )
        }
      </Loaded>
    </Page>
  );
}

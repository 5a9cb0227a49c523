import { Newspaper } from "lucide";
import { canWrite } from "../../api/session";
import { NewsService } from "../../gen/tantalus/v1/news_pb";
import { useKept } from "../../lib/kept";
import { chosenList, ListFilter } from "../../parts/list-filter";
import { LinkButton } from "../../ui/button";
import { Empty } from "../../ui/feedback";
import { OneOf } from "../../ui/fields";
import { Paged } from "../../ui/paged";
import { Story } from "./story";
import { t } from "./strings";

/** Of one watcher, or of all. */
export function Stories({ watcherId = "" }: { watcherId?: string }) {
  const [materialOnly, setMaterialOnly] = useKept("material stories", true);
  const onList = watcherId ? "" : chosenList.value;
  const options = [
    { value: true, label: t.material },
    { value: false, label: t.everything },
  ];
  return (
    <div class="stack">
      {!watcherId && <ListFilter />}
      <OneOf label={t.show} hideLabel segmented options={options} value={materialOnly} onChange={setMaterialOnly} />
      <Paged method={NewsService.method.listInfoItems} input={{ watcherId, materialOnly, onList }}>
        {({ items }, isFirst) =>
          isFirst && !items.length ? (
            <Empty icon={Newspaper} title={t.nothing} text={t.nothingText}>
              {!watcherId && canWrite() && (
                <LinkButton kind="primary" to="/stories/new">
                  {t.follow}
                </LinkButton>
              )}
            </Empty>
          ) : (
            <div class="stack stories">
              {items.map((item) => (
                <Story key={item.id} item={item} />
              ))}
            </div>
          )
        }
      </Paged>
    </div>
  );
}

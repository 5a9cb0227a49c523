import { Pencil } from "lucide";
import { useQuery } from "../../api/query";
import { canWrite } from "../../api/session";
import { AppService } from "../../gen/tantalus/v1/app_pb";
import type { Watcher, WatcherDetail } from "../../gen/tantalus/v1/watchers_pb";
import { EventRow, withoutEchoes } from "../../parts/event-row";
import { CheckNow, WatcherControls } from "../../parts/watcher-controls";
import { Sections } from "../../shell/lazy";
import { IconLink } from "../../ui/button";
import { Loaded, Page } from "../../ui/page";
import { Rows, Section } from "../../ui/rows";
import { BestOffer } from "./best-offer";
import { History } from "./history";
import { Remarks } from "./remarks";
import { Shops } from "./shops";
import { t } from "./strings";

const EVENTS_SHOWN = 8;

export function Product({ watcher, detail }: { watcher: Watcher; detail: WatcherDetail }) {
  const query = useQuery(AppService.method.getProduct, { watcherId: watcher.id });
  const actions = canWrite() && (
    <>
      <CheckNow watcher={watcher} />
      <IconLink icon={Pencil} label={t.edit} to={`/product/${watcher.id}/edit`} />
    </>
  );
  return (
    <Page title={t.title} parent="/watching" actions={actions} wide>
      <Loaded query={query}>
        {(product) => (
          <div class="columns">
            <div class="stack loose">
              <div class="stack">
                <BestOffer watcher={watcher} product={product} />
                <Sections place="standing" props={{ watcher }} />
                <Remarks watcher={watcher} product={product} warnings={detail.warnings} />
              </div>
              {product.shops.length > 0 && <History watcher={watcher} product={product} />}
            </div>
            <div class="stack loose">
              <Shops watcher={watcher} shops={product.shops} />
              <Sections place="product" props={{ watcher }} />
              {detail.recentEvents.length > 0 && (
                <Section title={t.alerts}>
                  <Rows>
                    {withoutEchoes(detail.recentEvents)
                      .slice(0, EVENTS_SHOWN)
                      .map((event) => (
                        <EventRow key={event.id} event={event} brief={Boolean(event.targetId)} />
                      ))}
                  </Rows>
                </Section>
              )}
              {watcher.notes && (
                <Section title={t.notes}>
                  <p class="card padded as-typed">{watcher.notes}</p>
                </Section>
              )}
              <WatcherControls watcher={watcher} />
            </div>
          </div>
        )}
      </Loaded>
    </Page>
  );
}

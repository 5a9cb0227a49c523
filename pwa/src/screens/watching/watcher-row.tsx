import { Check } from "lucide";
import type { WatcherSummary } from "../../gen/tantalus/v1/app_pb";
import { WatcherStatus } from "../../gen/tantalus/v1/watchers_pb";
import { dotted, relative } from "../../lib/format";
import { say } from "../../lib/i18n";
import { Picture } from "../../parts/picture";
import { ShopPill } from "../../parts/price";
import { DeliveredPrice, gradeOf } from "../../parts/price-verdict";
import { shopOf } from "../../parts/trouble";
import { unitPriceOf } from "../../parts/unit-price";
import { isOnSale } from "../../parts/vocabulary";
import { watcherViewOf } from "../../shell/features";
import { Pill } from "../../ui/feedback";
import { Icon } from "../../ui/icon";
import { Row, RowBody, type RowContent } from "../../ui/rows";
import { t } from "./strings";

interface WatcherRowProps {
  summary: WatcherSummary;
  whose: string;
  /** Unset unless the list is choosing. */
  chosen?: boolean;
  onToggle: () => void;
}

export function WatcherRow({ summary, whose, chosen, onToggle }: WatcherRowProps) {
  const content = contentOf(summary, whose);
  if (chosen === undefined) return <Row to={`/product/${summary.watcher?.id}`} {...content} />;
  return (
    <li>
      <label class="row">
        <input class="covering" type="checkbox" checked={chosen} onChange={onToggle} />
        <span class="tick">
          <Icon of={Check} size={16} />
        </span>
        <RowBody {...content} />
      </label>
    </li>
  );
}

function contentOf(summary: WatcherSummary, whose: string): RowContent {
  const { watcher, best, image, unread, deal, latestAlert } = summary;
  const name = watcher?.name ?? "";
  const view = watcherViewOf(watcher?.mode);
  const grade = gradeOf(summary.verdict);
  const others = (watcher?.targets ?? 0) - 1;
  const read = best?.lastReadingTs ?? (best ? undefined : watcher?.lastRunTs);
  const source = best ? shopOf(best) + (others > 0 ? ` +${others}` : "") : view && say(view.label);
  return {
    start: <Picture image={image} name={name} icon={view?.icon} />,
    over: (unread > 0 || deal || grade) && (
      <span class="toned" data-tone={unread ? "accent" : deal ? "good" : grade?.tone}>
        {dotted(unread > 0 && t.news({ count: unread }), deal && grade?.tone !== "good" && t.deal, grade?.label)}
      </span>
    ),
    title: name,
    detail: (
      <>
        {!best && latestAlert && <span class="two-lines">{latestAlert.title}</span>}
        {dotted(whose, source, best && unitPriceOf(best), read ? relative(read) : t.notRead)}
      </>
    ),
    end: (
      <>
        {best?.lastPrice && <DeliveredPrice target={best} faded={!isOnSale(best)} />}
        <Standing summary={summary} />
      </>
    ),
  };
}

function Standing({ summary: { watcher, best, problem } }: { summary: WatcherSummary }) {
  if (watcher?.snoozedUntilTs) return <Pill>{t.snoozed}</Pill>;
  if (!watcher?.enabled) return <Pill>{watcher?.status === WatcherStatus.BOUGHT ? t.bought : t.paused}</Pill>;
  if (problem) return <Pill tone="warn">{t.problem}</Pill>;
  if (watcher.wishlist) return <Pill>{t.wishlist}</Pill>;
  return best ? <ShopPill target={best} /> : null;
}

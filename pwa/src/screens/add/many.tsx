import { BellPlus } from "lucide";
import { useState } from "preact/hooks";
import { useAction } from "../../api/action";
import { problemOf } from "../../api/problem";
import { hostOf } from "../../lib/links";
import { useFiling } from "../../parts/filing";
import { discard } from "../../parts/watcher-actions";
import { Button, LinkButton } from "../../ui/button";
import { Pill } from "../../ui/feedback";
import { Row, Rows, Section } from "../../ui/rows";
import { type Followed, follow } from "./follow";
import { t } from "./strings";

// Leaves some of the browser's six connections for the rest of the app.
const AT_ONCE = 3;

type Outcome = { followed?: Followed; error?: string };

interface ManyProps {
  urls: readonly string[];
  productId: string;
}

export function Many({ urls: pasted, productId }: ManyProps) {
  const [removed, setRemoved] = useState<string[]>([]);
  const urls = pasted.filter((url) => !removed.includes(url));
  const [outcomes, setOutcomes] = useState<Record<string, Outcome>>({});
  const filing = useFiling();
  const left = urls.filter((url) => !outcomes[url]?.followed);
  const watchAll = useAction(async () => {
    const queue = [...left];
    async function work() {
      for (let url = queue.shift(); url; url = queue.shift()) {
        const outcome = await follow(url, { productId, filing: filing.chosen }).then(
          (followed) => ({ followed }),
          (error) => ({ error: problemOf(error).message }),
        );
        setOutcomes((before) => ({ ...before, [url]: outcome }));
      }
    }
    await Promise.all(Array.from({ length: AT_ONCE }, work));
  });
  const unread = urls.flatMap((url) => {
    const followed = outcomes[url]?.followed;
    return !productId && followed?.outcome === "unread" && !followed.existing ? [{ url, id: followed.productId }] : [];
  });
  const removeUnread = useAction(async () => {
    await discard(unread.map(({ id }) => id));
    setRemoved([...removed, ...unread.map(({ url }) => url)]);
  });
  return (
    <>
      <Section title={t.links({ count: urls.length })}>
        <Rows>
          {urls.map((url) => {
            const { followed, error } = outcomes[url] ?? {};
            return (
              <Row
                key={url}
                title={followed?.title || hostOf(url)}
                detail={error ?? followed?.problem ?? <span class="two-lines">{url}</span>}
                end={followed ? <Standing followed={followed} /> : error && <Pill tone="bad">{t.failed}</Pill>}
              />
            );
          })}
        </Rows>
      </Section>
      {unread.length > 0 && !watchAll.busy && (
        <Button busy={removeUnread.busy} onClick={removeUnread.run}>
          {t.removeUnread({ count: unread.length })}
        </Button>
      )}
      {!productId && left.length > 0 && <div class="stack">{filing.fields}</div>}
      <div class="dock">
        {left.length ? (
          <Button kind="primary" icon={BellPlus} busy={watchAll.busy} onClick={watchAll.run}>
            {t.watchAll({ count: left.length })}
          </Button>
        ) : (
          <LinkButton to={productId ? `/product/${productId}` : "/watching"}>{t.seeThem}</LinkButton>
        )}
      </div>
    </>
  );
}

function Standing({ followed: { outcome, problem } }: { followed: Followed }) {
  const labels = {
    added: t.added,
    known: t.known,
    resumed: t.resumedBriefly,
    paused: t.paused,
    pending: t.pending,
    unread: t.notRead,
  };
  const tone = problem || outcome === "paused" ? "warn" : outcome === "pending" ? "neutral" : "good";
  return <Pill tone={tone}>{labels[outcome]}</Pill>;
}

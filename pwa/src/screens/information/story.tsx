import { ExternalLink } from "lucide";
import { useAction } from "../../api/action";
import { call } from "../../api/client";
import { canWrite } from "../../api/session";
import { type InfoItem, InfoItemStatus, NewsService, Verdict } from "../../gen/tantalus/v1/news_pb";
import { dotted, relative } from "../../lib/format";
import { offerUndo } from "../../parts/watcher-actions";
import { FoldedPoints } from "../../parts/why";
import { Button, OutsideButton } from "../../ui/button";
import { Pill } from "../../ui/feedback";
import type { Tone } from "../../ui/icon";
import { t } from "./strings";
import "./story.css";

const VERDICTS: Partial<Record<Verdict, readonly [Tone, "confirmed" | "leak" | "estimate"]>> = {
  [Verdict.CONFIRMED]: ["good", "confirmed"],
  [Verdict.LEAK]: ["warn", "leak"],
  [Verdict.ESTIMATE]: ["accent", "estimate"],
};

export function Story({ item }: { item: InfoItem }) {
  const [tone, verdict] = VERDICTS[item.verdict] ?? ["neutral", "unknown"];
  const mark = (status: InfoItemStatus) => call(NewsService.method.setInfoItem, { itemId: item.id, status });
  const dismiss = useAction(async () => {
    await mark(InfoItemStatus.DISMISSED);
    offerUndo(t.dismissed, () => mark(item.status));
  });
  return (
    <article class="card padded stack tight" aria-label={item.title}>
      <p class="cluster">
        <Pill tone={tone}>{t[verdict]}</Pill>
        <span class="soft">{dotted(item.site, relative(item.publishedTs), Boolean(item.sameStoryAs) && t.repeat)}</span>
      </p>
      <h2 class="row-title">{item.title}</h2>
      {item.diff ? <Changes diff={item.diff} /> : item.snippet && <p class="soft">{item.snippet}</p>}
      <FoldedPoints score={item.score} factors={item.factors} />
      <div class="cluster">
        <OutsideButton icon={ExternalLink} url={item.url}>
          {t.read}
        </OutsideButton>
        {canWrite() && (
          <Button kind="plain" busy={dismiss.busy} onClick={dismiss.run}>
            {t.dismiss}
          </Button>
        )}
      </div>
    </article>
  );
}

function Changes({ diff }: { diff: string }) {
  return (
    <ul class="changes" aria-label={t.changes}>
      {diff.split("\n").map((line, index) => (
        <li key={index}>
          {line.startsWith("- ") ? <del>{line.slice(2)}</del> : <ins>{line.replace(/^\+ /, "")}</ins>}
        </li>
      ))}
    </ul>
  );
}

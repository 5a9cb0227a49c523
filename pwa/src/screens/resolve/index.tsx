import { MonitorOff } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { useAction, useOnce } from "../../api/action";
import { call } from "../../api/client";
import { BrowserService } from "../../gen/tantalus/v1/browser_pb";
import { back } from "../../lib/router";
import type { ScreenProps } from "../../shell/feature";
import { Button } from "../../ui/button";
import { Empty } from "../../ui/feedback";
import { Loaded, Page } from "../../ui/page";
import { toast } from "../../ui/toast";
import { LivePage } from "./live-page";
import { t } from "./strings";
import { Viewer } from "./viewer";
import "./resolve.css";

// What the header, address, keys and tabs take from the screen.
const CHROME_HEIGHT_PX = 240;

async function open(targetId: string): Promise<LivePage> {
  const width = Math.min(Math.max(innerWidth - 32, 320), 656);
  const height = Math.min(Math.max(innerHeight - CHROME_HEIGHT_PX, 400), 900);
  const opened = await call(BrowserService.method.openLivePage, { targetId, width, height });
  return new LivePage(opened.pageId, opened.width, opened.height);
}

export default function Resolve({ id }: ScreenProps) {
  const opening = useOnce(() => open(id));
  const page = opening.data;
  const [ended, setEnded] = useState<{ page?: LivePage; why?: string }>({});
  // The daemon closes an idle page by itself, so a failure to close it here loses nothing.
  useEffect(() => () => void page?.close().catch(() => undefined), [page]);

  const finish = useAction(async () => {
    const check = await page?.close();
    if (check && !check.ok && !check.queued) return setEnded({ page, why: check.error });
    toast(check?.ok ? t.solved : t.checking);
    back(`/shop/${id}`);
  });
  const isOver = page && ended.page === page && !finish.busy;

  return (
    <Page
      title={t.title}
      parent={`/shop/${id}`}
      actions={
        page &&
        !isOver && (
          <Button kind="primary" busy={finish.busy} onClick={finish.run}>
            {t.done}
          </Button>
        )
      }
    >
      {!page && !opening.problem && <p class="soft">{t.opening}</p>}
      <Loaded query={opening}>
        {(live) =>
          isOver ? (
            <Empty
              icon={MonitorOff}
              tone="warn"
              title={ended.why ? t.unsolved : t.closed}
              text={ended.why || t.closedWhy}
            >
              <Button onClick={opening.retry}>{t.reopen}</Button>
            </Empty>
          ) : (
            <Viewer page={live} onClosed={() => setEnded((now) => (now.page === live ? now : { page: live }))} />
          )
        }
      </Loaded>
    </Page>
  );
}

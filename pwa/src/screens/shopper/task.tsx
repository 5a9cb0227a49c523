import { SearchX, Trash2 } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { useAction } from "../../api/action";
import { call, stream } from "../../api/client";
import { refresh, useQuery } from "../../api/query";
import { canWrite } from "../../api/session";
import { ShopperService, type ShoppingRow, ShoppingState, type ShoppingTask } from "../../gen/tantalus/v1/shopper_pb";
import { dotted, relative, sentence } from "../../lib/format";
import { language } from "../../lib/i18n";
import { back } from "../../lib/router";
import { common } from "../../lib/strings";
import { Retry } from "../../parts/retry";
import { Button, IconButton } from "../../ui/button";
import { useConfirm } from "../../ui/confirm";
import { Empty, Notice } from "../../ui/feedback";
import { OneOf } from "../../ui/fields";
import { Loaded, Page } from "../../ui/page";
import { Editable } from "../../ui/rights";
import { Assumptions, Leftovers, Shortlist, Unsure } from "./lists";
import { ProductSheet } from "./product-sheet";
import { Scatter } from "./scatter";
import { t } from "./strings";
import { TopThree } from "./top-three";
import "./shopper.css";

const { inspectShopping, followShopping, answerShopping, rankShopping, closeShopping } = ShopperService.method;

export default function Task({ id: taskId }: { id: string }) {
  const query = useQuery(inspectShopping, { taskId, language: language.value });
  const close = useConfirm({
    title: t.close,
    text: t.closeText,
    verb: common.delete,
    onConfirm: () => call(closeShopping, { taskId }).then(() => back("/best-buy")),
  });
  return (
    <Page
      title={query.data?.task?.query ?? t.title}
      parent="/best-buy"
      wide
      actions={canWrite() && <IconButton icon={Trash2} label={t.close} onClick={close.ask} />}
    >
      <Loaded query={query}>
        {({ task, products }) =>
          task && (task.progress ? <Working task={task} /> : <Standing task={task} products={products} />)
        }
      </Loaded>
      {close.question}
    </Page>
  );
}

function Working({ task }: { task: ShoppingTask }) {
  const [latest, setLatest] = useState(task);
  const { taskId } = task;
  // Each refresh that finds it still at work follows it anew, which also mends a broken stream.
  useEffect(() => {
    const leaving = new AbortController();
    async function follow() {
      for await (const reply of stream(followShopping, { taskId, language: language.value }, leaving.signal)) {
        if (reply.task?.progress) setLatest(reply.task);
      }
      refresh();
    }
    follow().catch(() => leaving.signal.aborted || setTimeout(refresh, 3000));
    return () => leaving.abort();
  }, [task]);
  const { step = "", done = 0, total = 1 } = latest.progress ?? {};
  return (
    <div class="card padded stack tight">
      <strong class="one-line" role="status">
        {step}
      </strong>
      <progress class="shopping-progress" aria-label={common.loading} value={done + 0.5} max={total} />
      <span class="soft">{t.found({ count: latest.productsCount })}</span>
    </div>
  );
}

function Standing({ task, products }: { task: ShoppingTask; products: ShoppingRow[] }) {
  const [shown, show] = useState("");
  const { taskId, state } = task;
  const rank = useAction(() => call(rankShopping, { taskId, background: true }));
  const isAsking = state === ShoppingState.AWAITING_QUESTIONS;
  const answer = useAction(async (questionId: string, answer: string) => {
    await call(answerShopping, { taskId, questionId, answer });
    if (!isAsking) await call(rankShopping, { taskId, background: true });
  });
  const isReady = state === ShoppingState.READY_TO_RANK;
  useEffect(() => void (isReady && canWrite() && rank.run()), [isReady]);
  return (
    <>
      <p class="soft shopping-summary">
        {dotted(t.found({ count: task.productsCount }), task.metricLabel, relative(task.createdTs))}
      </p>
      <Problems task={task} onRetry={rank.run} />
      {(task.questions.length > 0 || isReady) && (
        <div class="card padded stack">
          {task.questions.map((question) => (
            <div class="stack tight" key={question.id}>
              <Editable>
                <OneOf
                  label={question.text}
                  options={question.options}
                  value={question.answer || (isAsking ? "" : "any")}
                  disabled={answer.busy}
                  onChange={(value) => answer.run(question.id, value)}
                />
              </Editable>
              {isAsking && <p class="soft">{question.why}</p>}
            </div>
          ))}
          {(isAsking || isReady) && canWrite() && (
            <Button kind="primary" busy={rank.busy} onClick={rank.run}>
              {t.decide}
            </Button>
          )}
        </div>
      )}
      {state === ShoppingState.COMPLETE && !task.top.length && (
        <Empty icon={SearchX} tone="neutral" title={t.nothing} text={t.nothingText} />
      )}
      <TopThree task={task} onShow={show} />
      <Assumptions task={task} onShow={show} />
      <Unsure task={task} onShow={show} />
      <Shortlist task={task} onShow={show} />
      <Scatter task={task} products={products} onShow={show} />
      <Leftovers task={task} products={products} onShow={show} />
      {task.warnings.map((warning) => (
        <Notice tone="neutral" key={warning}>
          {sentence(warning)}
        </Notice>
      ))}
      {shown && <ProductSheet taskId={taskId} productId={shown} onClose={() => show("")} />}
    </>
  );
}

function Problems({ task, onRetry }: { task: ShoppingTask; onRetry: () => void }) {
  if (!task.problems.length) return null;
  const { BLOCKED, FAILED } = ShoppingState;
  return (
    <Notice title={task.state === BLOCKED ? t.blocked : task.state === FAILED ? t.failed : t.partial}>
      {task.problems.map((problem) => (
        <p key={problem}>{sentence(problem)}</p>
      ))}
      {canWrite() && task.canResume && <Retry from={task.retryTs} onRetry={onRetry} />}
    </Notice>
  );
}

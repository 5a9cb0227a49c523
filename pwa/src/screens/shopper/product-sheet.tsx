import { BellRing, ExternalLink } from "lucide";
import { useState } from "preact/hooks";
import { useSubmit } from "../../api/action";
import { call } from "../../api/client";
import { issueWith } from "../../api/problem";
import { useQuery } from "../../api/query";
import { canWrite } from "../../api/session";
import {
  ShopperService,
  type ShoppingRow,
  ShoppingSource,
  type ShoppingTask,
  type Spec,
} from "../../gen/tantalus/v1/shopper_pb";
import { count, dotted } from "../../lib/format";
import { language } from "../../lib/i18n";
import { useFiling } from "../../parts/filing";
import { TeachButton } from "../../parts/teaching";
import { sizeText, typedPerUnit } from "../../parts/unit-price";
import { Button, OutsideButton } from "../../ui/button";
import { Notice } from "../../ui/feedback";
import { Form, TextField } from "../../ui/fields";
import { FormProblem, Loaded } from "../../ui/page";
import { Editable } from "../../ui/rights";
import { Sheet } from "../../ui/sheet";
import { needsStrength, t } from "./strings";
import { teach } from "./teach";
import { Summary } from "./top-three";
import { watchProduct } from "./watch";

const { inspectShopping, setShoppingSpec, rankShopping } = ShopperService.method;

interface Ids {
  taskId: string;
  productId: string;
}

interface FormProps {
  task: ShoppingTask;
  row: ShoppingRow;
  onDone: () => void;
}

export function ProductSheet({ onClose, ...ids }: Ids & { onClose: () => void }) {
  const query = useQuery(inspectShopping, { ...ids, language: language.value });
  return (
    <Sheet title={t.details} onClose={onClose}>
      <Loaded query={query}>
        {({ task, products: [row] }) =>
          task &&
          row && (
            <>
              <Summary task={task} row={row} />
              {task.skipped[0] && (
                <Notice tone="neutral">{task.skipped[0].verdictReason || task.skipped[0].explanation}</Notice>
              )}
              <TeachButton
                isIt={Boolean(task.skipped[0]?.verdict)}
                teach={(isIt) => teach(task.taskId, row.productId, isIt).then(onClose)}
              />
              <OutsideButton icon={ExternalLink} url={row.link}>
                {t.toShop}
              </OutsideButton>
              <Correction task={task} row={row} onDone={onClose} />
              {canWrite() && row.perUnit && task.source !== ShoppingSource.CREATORS && (
                <Watch task={task} row={row} onDone={onClose} />
              )}
            </>
          )
        }
      </Loaded>
    </Sheet>
  );
}

function sourceOf(spec: Spec | undefined): string {
  if (!spec) return t.unknown;
  return dotted(
    t.from({ source: spec.sourceLabel }),
    spec.confirmed && t.confirmed,
    spec.assumed && t.assumed,
    spec.origin,
  );
}

function Correction({ task, row, onDone }: FormProps) {
  const [typed, setTyped] = useState<{ size?: string; percent?: string }>({});
  const concentration = typed.percent ? Number(typed.percent.replace(",", ".").replace("%", "")) : undefined;
  const isWrong = concentration !== undefined && !(concentration > 0 && concentration <= 100);
  const save = useSubmit(async () => {
    const { taskId } = task;
    await call(setShoppingSpec, { taskId, productId: row.productId, size: typed.size, concentration });
    // What has moved up may not have been checked yet.
    if (task.top.length) await call(rankShopping, { taskId, background: true });
    onDone();
  });
  return (
    <Editable>
      <Form class="card padded stack" onSubmit={save.run}>
        <TextField
          label={t.size}
          hint={sourceOf(row.size)}
          value={typed.size ?? (row.size ? sizeText(row.size.amount, row.size.unit) : "")}
          error={issueWith(save.problem, "size")}
          onInput={(size) => setTyped({ ...typed, size })}
        />
        {needsStrength(task.metric) && (
          <TextField
            label={t.strength}
            hint={sourceOf(row.concentration)}
            kind="amount"
            value={typed.percent ?? (row.concentration ? count(row.concentration.amount) : "")}
            error={isWrong ? t.percentProblem : issueWith(save.problem, "concentration")}
            onInput={(percent) => setTyped({ ...typed, percent })}
          />
        )}
        <FormProblem problem={save.problem} fields={["size", "concentration"]} />
        {(typed.size || typed.percent) && (
          <Button kind="primary" busy={save.busy} disabled={isWrong}>
            {t.correct}
          </Button>
        )}
      </Form>
    </Editable>
  );
}

function Watch({ task, row, onDone }: FormProps) {
  const [below, setBelow] = useState(
    typedPerUnit(Number(row.watched?.perUnit ?? Number(row.perUnit) * 0.9).toPrecision(3)),
  );
  const filing = useFiling();
  const watch = useSubmit(async () => {
    await watchProduct(task.taskId, row.productId, below, filing.chosen);
    onDone();
  });
  return (
    <Form class="card padded stack" onSubmit={watch.run}>
      <TextField
        label={t.limit({ unit: `${task.currency} ${task.metricLabel}` })}
        kind="amount"
        value={below}
        error={issueWith(watch.problem, "below")}
        onInput={setBelow}
      />
      {!row.watched && filing.fields}
      <FormProblem problem={watch.problem} fields={["below"]} />
      <Button icon={BellRing} busy={watch.busy}>
        {row.watched?.limit ? t.replaceLimit : t.watch}
      </Button>
    </Form>
  );
}

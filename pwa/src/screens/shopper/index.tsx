import { Scale, Search } from "lucide";
import { useState } from "preact/hooks";
import { useSubmit } from "../../api/action";
import { call } from "../../api/client";
import { issueWith } from "../../api/problem";
import { useQuery } from "../../api/query";
import { canWrite } from "../../api/session";
import { Metric, ShopperService, ShoppingSource } from "../../gen/tantalus/v1/shopper_pb";
import { relative } from "../../lib/format";
import { language, say } from "../../lib/i18n";
import { go } from "../../lib/router";
import { Button } from "../../ui/button";
import { Empty } from "../../ui/feedback";
import { Form, SelectField, TextField } from "../../ui/fields";
import { Badge } from "../../ui/icon";
import { FormProblem, Loaded, Page } from "../../ui/page";
import { Fold, Row, Rows, Section, SwitchRow } from "../../ui/rows";
import { METRICS, t } from "./strings";

export default function BestBuy() {
  const query = useQuery(ShopperService.method.listShopping, {});
  return (
    <Page title={t.title} parent="/explore">
      {canWrite() && <StartForm />}
      <Loaded query={query}>
        {({ tasks }) =>
          tasks.length ? (
            <Section title={t.open} note={t.openNote}>
              <Rows>
                {tasks.map((task) => (
                  <Row
                    key={task.taskId}
                    to={`/best-buy/${task.taskId}`}
                    start={<Badge icon={Scale} />}
                    title={task.query}
                    detail={relative(task.createdTs)}
                  />
                ))}
              </Rows>
            </Section>
          ) : (
            !canWrite() && <Empty icon={Scale} title={t.nothing} />
          )
        }
      </Loaded>
    </Page>
  );
}

function listed(text: string, separator: RegExp): string[] {
  return text
    .split(separator)
    .map((each) => each.trim())
    .filter(Boolean);
}

function StartForm() {
  const [typed, setTyped] = useState({ query: "", shops: "", sweep: "", metric: Metric.UNSPECIFIED, amazon: true });
  const start = useSubmit(async () => {
    const { task } = await call(ShopperService.method.startShopping, {
      query: typed.query,
      shops: listed(typed.shops, /\s/),
      sweep: listed(typed.sweep, /;|,(?!\d\s?[a-z])/i),
      metric: typed.metric,
      source: typed.amazon ? ShoppingSource.UNSPECIFIED : ShoppingSource.NONE,
      language: language.value,
      background: true,
    });
    go(`/best-buy/${task?.taskId}`);
  });
  return (
    <Form onSubmit={start.run}>
      <div class="card padded stack">
        <TextField
          label={t.what}
          hint={t.whatHint}
          placeholder={t.example}
          required
          maxLength={200}
          value={typed.query}
          error={issueWith(start.problem, "query")}
          onInput={(query) => setTyped({ ...typed, query })}
        />
        <FormProblem problem={start.problem} fields={["query"]} />
        <Button kind="primary" icon={Search} busy={start.busy}>
          {t.find}
        </Button>
      </div>
      <Fold title={t.more}>
        <TextField
          label={t.shops}
          hint={t.shopsHint}
          kind="address"
          lines={2}
          value={typed.shops}
          onInput={(shops) => setTyped({ ...typed, shops })}
        />
        <TextField
          label={t.sweep}
          hint={t.sweepHint}
          value={typed.sweep}
          onInput={(sweep) => setTyped({ ...typed, sweep })}
        />
        <SelectField
          label={t.compare}
          options={METRICS.map(({ metric, label }) => ({ value: metric, label: say(label) }))}
          value={typed.metric}
          onChange={(metric) => setTyped({ ...typed, metric })}
        />
        <Rows>
          <SwitchRow title={t.withAmazon} on={typed.amazon} onChange={(amazon) => setTyped({ ...typed, amazon })} />
        </Rows>
      </Fold>
    </Form>
  );
}

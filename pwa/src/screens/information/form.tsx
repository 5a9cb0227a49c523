import { create } from "@bufbuild/protobuf";
import { SlidersHorizontal } from "lucide";
import { useState } from "preact/hooks";
import { useSubmit } from "../../api/action";
import { call } from "../../api/client";
import { useQuery } from "../../api/query";
import { type InfoConfig, InfoConfigSchema, InfoSourceSchema } from "../../gen/tantalus/v1/news_config_pb";
import { type Watcher, WatcherMode, WatcherService } from "../../gen/tantalus/v1/watchers_pb";
import { DAY_MS, duration } from "../../lib/format";
import { back, replace } from "../../lib/router";
import { common } from "../../lib/strings";
import { useFiling } from "../../parts/filing";
import { changeConfig } from "../../parts/watcher-changes";
import { IntervalField, ListField } from "../../parts/watcher-fields";
import type { ScreenProps } from "../../shell/feature";
import { Button } from "../../ui/button";
import { Form, SelectField, TextField } from "../../ui/fields";
import { Badge } from "../../ui/icon";
import { FormProblem, Loaded, Page } from "../../ui/page";
import { Fold } from "../../ui/rows";
import { toast } from "../../ui/toast";
import { t } from "./strings";

const USUAL_INTERVAL_MIN = 180;
const USUAL_FRESHNESS_DAYS = 30;
const SOURCE_FIELDS = [
  ["search", "searches"],
  ["feed", "feeds"],
  ["page", "pages"],
] as const;

export default function NewsForm({ id }: ScreenProps) {
  return (
    <Page title={id ? t.edit : t.follow} parent={id ? `/product/${id}` : "/stories"}>
      {id ? <Stored id={id} /> : <Fields />}
    </Page>
  );
}

function Stored({ id }: { id: string }) {
  const query = useQuery(WatcherService.method.getWatcher, { watcherId: id });
  return <Loaded query={query}>{({ detail }) => <Fields watcher={detail?.watcher} />}</Loaded>;
}

function Fields({ watcher }: { watcher?: Watcher }) {
  const [opened] = useState(watcher);
  const [own, setOwn] = useState({
    name: watcher?.name ?? "",
    intervalMin: watcher?.intervalMin ?? USUAL_INTERVAL_MIN,
  });
  const [info, setInfo] = useState(watcher?.config?.info ?? create(InfoConfigSchema));
  const filing = useFiling();
  const [infoSources, setSources] = useState(watcher?.config?.infoSources ?? []);

  function replaceSources(kind: string, values: string[]) {
    // A source that stays keeps its label and level.
    const kept = (value: string) => watcher?.config?.infoSources.find((it) => it.kind === kind && it.value === value);
    const listed = values.map((value) => kept(value) ?? create(InfoSourceSchema, { kind, value }));
    setSources([...infoSources.filter((source) => source.kind !== kind), ...listed]);
  }
  const words = (key: keyof InfoConfig & `${string}${"Terms" | "Domains"}`) => ({
    values: info[key],
    onChange: (values: string[]) => setInfo({ ...info, [key]: values }),
  });
  const save = useSubmit(async () => {
    if (!infoSources.length) throw new Error(t.noSource);
    if (opened) {
      await changeConfig(opened, (config) => Object.assign(config, { info, infoSources }), own);
      toast(common.saved);
      return back(`/product/${opened.id}`);
    }
    const wanted = { ...own, ...filing.chosen, mode: WatcherMode.INFORMATION, config: { info, infoSources } };
    replace(`/product/${(await call(WatcherService.method.createWatcher, wanted)).detail?.watcher?.id}`);
  });

  const freshness = info.freshnessDays ?? USUAL_FRESHNESS_DAYS;
  const ages = [...new Set([3, 7, 14, USUAL_FRESHNESS_DAYS, freshness])].sort((a, b) => a - b);
  return (
    <Form onSubmit={save.run}>
      <div class="card padded stack">
        <TextField label={t.name} required value={own.name} onInput={(name) => setOwn({ ...own, name })} />
        <ListField label={t.must} {...words("mustTerms")} />
        {SOURCE_FIELDS.map(([kind, label]) => (
          <ListField
            key={kind}
            label={t[label]}
            byLine
            kind={kind === "search" ? undefined : "address"}
            values={infoSources.filter((source) => source.kind === kind).map(({ value }) => value)}
            onChange={(values) => replaceSources(kind, values)}
          />
        ))}
        <IntervalField minutes={own.intervalMin} onChange={(intervalMin) => setOwn({ ...own, intervalMin })} />
        {!watcher && filing.fields}
      </div>
      <Fold start={<Badge icon={SlidersHorizontal} />} title={t.more} detail={t.moreDetail}>
        <ListField label={t.official} hint={t.officialHint} kind="address" {...words("officialDomains")} />
        <ListField label={t.boost} {...words("boostTerms")} />
        <ListField label={t.exclude} {...words("excludeTerms")} />
        <SelectField
          label={t.freshness}
          options={ages.map((value) => ({ value, label: duration(value * DAY_MS) }))}
          value={freshness}
          onChange={(freshnessDays) => setInfo({ ...info, freshnessDays })}
        />
      </Fold>
      <div class="dock">
        <div class="stack tight">
          <FormProblem problem={save.problem} />
          <Button kind="primary" busy={save.busy}>
            {common.save}
          </Button>
        </div>
      </div>
    </Form>
  );
}

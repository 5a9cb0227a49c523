import { create } from "@bufbuild/protobuf";
import { useState } from "preact/hooks";
import { useSubmit } from "../../api/action";
import { call } from "../../api/client";
import { useQuery } from "../../api/query";
import { type RadarConfig, RadarConfigSchema } from "../../gen/tantalus/v1/radar_config_pb";
import {
  ProductConfigSchema,
  type Watcher,
  type WatcherConfig,
  WatcherConfigSchema,
  WatcherMode,
  WatcherService,
} from "../../gen/tantalus/v1/watchers_pb";
import { sentence } from "../../lib/format";
import { back, replace } from "../../lib/router";
import { common } from "../../lib/strings";
import { useFiling } from "../../parts/filing";
import { changeConfig } from "../../parts/watcher-changes";
import { ListField } from "../../parts/watcher-fields";
import type { ScreenProps } from "../../shell/feature";
import { Button } from "../../ui/button";
import { Form } from "../../ui/fields";
import { FormProblem, Loaded, Page } from "../../ui/page";
import { Rows, SwitchRow } from "../../ui/rows";
import { toast } from "../../ui/toast";
import { Rules } from "./rules";
import { t } from "./strings";

type Words = Partial<Record<"terms" | "exclude", string[]>>;

const MAX_NAME_LENGTH = 120;

export default function Settings({ id }: ScreenProps) {
  return (
    <Page title={id ? t.settings : t.follow} parent="/radar">
      {id ? <OfWatcher watcherId={id} /> : <SettingsForm />}
    </Page>
  );
}

function OfWatcher({ watcherId }: { watcherId: string }) {
  return (
    <Loaded query={useQuery(WatcherService.method.getWatcher, { watcherId })}>
      {({ detail }) => <SettingsForm watcher={detail?.watcher} />}
    </Loaded>
  );
}

/** Holds only what the person changed. */
function SettingsForm({ watcher }: { watcher?: Watcher }) {
  const config = watcher?.config;
  const watcherId = watcher?.id;
  const [edits, setEdits] = useState<Partial<RadarConfig>>(watcherId ? {} : { enabled: true });
  const [words, setWords] = useState<Words>({});
  const radar = { ...config?.radar, ...edits };
  const { terms = [], must = [], exclude = [] } = { ...config?.product, ...words };
  const lacksWords = radar.enabled && !terms.length && !must.length;
  const [hasTried, setHasTried] = useState(false);
  const filing = useFiling();
  const edit = (more: Partial<RadarConfig>) => setEdits({ ...edits, ...more });

  function change(edited: WatcherConfig) {
    edited.radar = Object.assign(edited.radar ?? create(RadarConfigSchema), edits);
    edited.product = Object.assign(edited.product ?? create(ProductConfigSchema), words);
  }

  const save = useSubmit(async () => {
    setHasTried(true);
    if (lacksWords) return toast(t.needsWords);
    if (watcher) {
      await changeConfig(watcher, change);
      toast(common.saved);
      return back("/radar");
    }
    const name = sentence(terms.join(" ")).slice(0, MAX_NAME_LENGTH);
    const wanted = { name, ...filing.chosen, mode: WatcherMode.AVAILABILITY, config: create(WatcherConfigSchema) };
    change(wanted.config);
    const { detail } = await call(WatcherService.method.createWatcher, wanted);
    replace(`/radar?watcher=${detail?.watcher?.id}`);
  });

  return (
    <Form onSubmit={save.run}>
      {watcherId && (
        <Rows>
          <SwitchRow
            title={t.enabled}
            detail={t.enabledDetail}
            on={radar.enabled ?? false}
            onChange={(enabled) => edit({ enabled })}
          />
        </Rows>
      )}
      <div class="card padded stack">
        <ListField
          label={t.terms}
          hint={t.termsHint}
          error={hasTried && lacksWords ? t.needsWords : undefined}
          values={terms}
          onChange={(typed) => setWords({ ...words, terms: typed })}
        />
        <ListField
          label={t.exclude}
          hint={t.excludeHint}
          values={exclude}
          onChange={(typed) => setWords({ ...words, exclude: typed })}
        />
        {!watcher && filing.fields}
      </div>
      <Rules radar={radar} scalperMultiplier={config?.policies?.scalperMultiplier} onChange={edit} />
      <div class="dock">
        <div class="stack tight">
          <FormProblem problem={save.problem} />
          <Button kind="primary" busy={save.busy}>
            {watcherId ? common.save : t.start}
          </Button>
        </div>
      </div>
    </Form>
  );
}

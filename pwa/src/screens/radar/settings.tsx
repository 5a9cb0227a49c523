import { create } from "@bufbuild/protobuf";
import { useState } from "preact/hooks";
import { useSubmit } from "../../api/action";
import { call } from "../../api/client";
import { useQuery } from "../../api/query";
import { type RadarConfig, RadarConfigSchema } from "../../gen/tantalus/v1/radar_config_pb";
import {
  ProductConfigSchema,
  type WatcherConfig,
  WatcherConfigSchema,
  WatcherMode,
  WatcherService,
} from "../../gen/tantalus/v1/watchers_pb";
import { sentence } from "../../lib/format";
import { back, replace } from "../../lib/router";
import { common } from "../../lib/strings";
import type { ScreenProps } from "../../shell/feature";
import { Button } from "../../ui/button";
import { Form, TextField } from "../../ui/fields";
import { FormProblem, Loaded, Page } from "../../ui/page";
import { Rows, SwitchRow } from "../../ui/rows";
import { toast } from "../../ui/toast";
import { Rules } from "./rules";
import { t } from "./strings";

type Typed = Partial<Record<"terms" | "exclude", string>>;

export default function Settings({ id }: ScreenProps) {
  return (
    <Page title={id ? t.settings : t.follow} parent="/radar">
      {id ? <OfWatcher watcherId={id} /> : <SettingsForm config={create(WatcherConfigSchema)} />}
    </Page>
  );
}

function OfWatcher({ watcherId }: { watcherId: string }) {
  return (
    <Loaded query={useQuery(WatcherService.method.getWatcher, { watcherId })}>
      {({ detail }) => <SettingsForm watcherId={watcherId} config={detail?.watcher?.config} />}
    </Loaded>
  );
}

function listOf(typed: string): string[] {
  return typed
    .split(",")
    .map((term) => term.trim())
    .filter(Boolean);
}

function withEdits(config: WatcherConfig | undefined, edits: Partial<RadarConfig>, typed: Typed): WatcherConfig {
  const edited = config ?? create(WatcherConfigSchema);
  const words = Object.fromEntries(Object.entries(typed).map(([name, text]) => [name, listOf(text)]));
  edited.radar = Object.assign(edited.radar ?? create(RadarConfigSchema), edits);
  edited.product = Object.assign(edited.product ?? create(ProductConfigSchema), words);
  return edited;
}

/** Holds only what the person changed, and lays it over the config as it is when they save. */
function SettingsForm({ watcherId, config }: { watcherId?: string; config?: WatcherConfig }) {
  const [edits, setEdits] = useState<Partial<RadarConfig>>(watcherId ? {} : { enabled: true });
  const [typed, setTyped] = useState<Typed>({});
  const radar = { ...config?.radar, ...edits };
  const edit = (more: Partial<RadarConfig>) => setEdits({ ...edits, ...more });
  const shown = (name: keyof Typed) => typed[name] ?? config?.product?.[name].join(", ") ?? "";

  const save = useSubmit(async () => {
    if (watcherId) {
      const { detail } = await call(WatcherService.method.getWatcher, { watcherId });
      const edited = withEdits(detail?.watcher?.config, edits, typed);
      await call(WatcherService.method.updateWatcher, { watcherId, config: edited });
      toast(common.saved);
      back("/radar");
    } else {
      const name = sentence(listOf(shown("terms")).join(" "));
      const wanted = { name, mode: WatcherMode.AVAILABILITY, config: withEdits(undefined, edits, typed) };
      const { detail } = await call(WatcherService.method.createWatcher, wanted);
      replace(`/radar?watcher=${detail?.watcher?.id}`);
    }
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
        <TextField
          label={t.terms}
          hint={t.termsHint}
          placeholder="pokémon, 30 aniversario"
          required={radar.enabled && !config?.product?.must.length}
          maxLength={120}
          value={shown("terms")}
          onInput={(terms) => setTyped({ ...typed, terms })}
        />
        <TextField
          label={t.exclude}
          hint={t.excludeHint}
          value={shown("exclude")}
          onInput={(exclude) => setTyped({ ...typed, exclude })}
        />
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

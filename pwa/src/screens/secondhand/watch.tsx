import { create } from "@bufbuild/protobuf";
import { useState } from "preact/hooks";
import { useSubmit } from "../../api/action";
import { call } from "../../api/client";
import { issueWith } from "../../api/problem";
import { useQuery } from "../../api/query";
import { type Pack, SecondhandService } from "../../gen/tantalus/v1/secondhand_pb";
import { SystemService } from "../../gen/tantalus/v1/system_pb";
import { type Watcher, WatcherConfigSchema, WatcherMode, WatcherService } from "../../gen/tantalus/v1/watchers_pb";
import { sentence } from "../../lib/format";
import { back, replace } from "../../lib/router";
import { common } from "../../lib/strings";
import { channelName } from "../../parts/channel-names";
import { useFiling } from "../../parts/filing";
import { changeConfig } from "../../parts/watcher-changes";
import { IntervalField } from "../../parts/watcher-fields";
import type { ScreenProps } from "../../shell/feature";
import { Button } from "../../ui/button";
import { Form, SomeOf, TextField } from "../../ui/fields";
import { FormProblem, Loaded, Page } from "../../ui/page";
import { toast } from "../../ui/toast";
import { apply, type Draft, draftOf, hasBadNumber } from "./draft";
import { packName, useMarkets, usePacks } from "./markets";
import { ScopeFields, scopeIn } from "./scope";
import { t } from "./strings";
import { Bargains, Tuning } from "./tuning";
import "./finds.css";

const { createWatcher, getWatcher } = WatcherService.method;
const USUAL_INTERVAL_MIN = 45;
const NAME_LENGTH = 120;

/** Makes a watcher of the search in the address, or edits one. */
export default function Watch({ id, query }: ScreenProps) {
  const packs = usePacks();
  const markets = useMarkets();
  return (
    <Page title={id ? t.editSearch : t.watchSearch} parent={id ? `/product/${id}` : "/finds"}>
      <Loaded query={packs}>
        {({ packs }) =>
          id ? (
            <Editing id={id} packs={packs} />
          ) : (
            <WatchForm packs={packs} start={{ ...scopeIn(query, markets), queries: query.get("q") ?? "" }} />
          )
        }
      </Loaded>
    </Page>
  );
}

function Editing({ id, packs }: { id: string; packs: readonly Pack[] }) {
  const query = useQuery(getWatcher, { watcherId: id });
  return (
    <Loaded query={query}>{({ detail }) => <WatchForm packs={packs} watcher={detail?.watcher} start={{}} />}</Loaded>
  );
}

interface WatchFormProps {
  packs: readonly Pack[];
  watcher?: Watcher;
  start: Partial<Draft>;
}

/** Holds only what the person changed, so that a live update never wipes a field. */
function WatchForm({ packs, watcher, start }: WatchFormProps) {
  const [edits, setEdits] = useState(start);
  const filing = useFiling();
  const [name, setName] = useState<string>();
  const [intervalMin, setIntervalMin] = useState(watcher?.intervalMin ?? USUAL_INTERVAL_MIN);
  const draft = { ...draftOf(watcher?.config, packs, useMarkets()), ...edits };
  const pack = packs.find(({ id }) => id === draft.pack);
  const suggested = sentence(draft.queries.trim().split("\n")[0] || (pack ? packName(pack) : "")).slice(0, NAME_LENGTH);
  const ownName = name ?? watcher?.name ?? suggested;

  function edit(changes: Partial<Draft>) {
    // Another pack has other signals, and perhaps a place of its own that must not slip in unseen.
    setEdits({ ...edits, ...(changes.pack && { weights: {}, near: draft.near }), ...changes });
  }

  const save = useSubmit(async () => {
    if (!draft.sources) throw new Error(t.noMarket);
    if (hasBadNumber(draft)) throw new Error(t.badNumber);
    if (!watcher) {
      const config = apply(create(WatcherConfigSchema), edits);
      const { detail } = await call(createWatcher, {
        name: ownName,
        mode: WatcherMode.SECONDHAND,
        config,
        intervalMin,
        ...filing.chosen,
      });
      return replace(`/product/${detail?.watcher?.id}`);
    }
    const watcherId = watcher.id;
    await changeConfig(watcher, (config) => apply(config, edits), { name, intervalMin });
    await call(SecondhandService.method.rescoreWatcher, { watcherId });
    toast(common.saved);
    back(`/product/${watcherId}`);
  });
  const { problem } = save;

  return (
    <Form onSubmit={save.run}>
      <div class="card padded stack">
        <TextField
          label={t.queries}
          hint={t.queriesHint}
          lines={2}
          placeholder={pack?.defaultQueries.join("\n")}
          value={draft.queries}
          error={issueWith(problem, "queries")}
          onInput={(queries) => edit({ queries })}
        />
        <ScopeFields scope={draft} packs={packs} problem={problem} onChange={edit} />
        {pack?.settingsFields.includes("min_under_rate_pct") && <Bargains draft={draft} pack={pack} onChange={edit} />}
      </div>
      {pack && <Tuning draft={draft} pack={pack} problem={problem} onChange={edit} />}
      <div class="card padded stack">
        <TextField
          label={t.name}
          required
          maxLength={NAME_LENGTH}
          value={ownName}
          error={issueWith(problem, "name")}
          onInput={setName}
        />
        <IntervalField minutes={intervalMin} onChange={setIntervalMin} />
        <Channels chosen={draft.channels} onChange={(channels) => edit({ channels })} />
        {!watcher && filing.fields}
        {!watcher && <p class="soft">{t.quietStart}</p>}
      </div>
      <div class="dock">
        <div class="stack tight">
          <FormProblem problem={problem} />
          <Button kind="primary" busy={save.busy}>
            {watcher ? common.save : t.startWatching}
          </Button>
        </div>
      </div>
    </Form>
  );
}

function Channels({ chosen, onChange }: { chosen: string[]; onChange: (channels: string[]) => void }) {
  const known = useQuery(SystemService.method.getStatus, {}).data?.channels ?? {};
  const names = [...new Set([...Object.keys(known).filter((name) => known[name]?.enabled), ...chosen])].sort();
  if (names.length < 2 && !chosen.length) return null;
  const options = names.map((value) => ({ value, label: channelName(value, known[value]?.detail) }));
  return <SomeOf label={t.channels} options={options} values={chosen} onChange={onChange} />;
}

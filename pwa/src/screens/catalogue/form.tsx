import { create } from "@bufbuild/protobuf";
import { BellRing, MapPin } from "lucide";
import { useState } from "preact/hooks";
import { useSubmit } from "../../api/action";
import { call } from "../../api/client";
import { issueWith } from "../../api/problem";
import { useQuery } from "../../api/query";
import {
  type Watcher,
  type WatcherConfig,
  WatcherConfigSchema,
  WatcherMode,
  WatcherService,
} from "../../gen/tantalus/v1/watchers_pb";
import { percent } from "../../lib/format";
import { back, replace } from "../../lib/router";
import { common } from "../../lib/strings";
import { useFiling } from "../../parts/filing";
import { eventTerm } from "../../parts/vocabulary";
import { changeConfig } from "../../parts/watcher-changes";
import { IntervalField, ListField } from "../../parts/watcher-fields";
import type { ScreenProps } from "../../shell/feature";
import { Button } from "../../ui/button";
import { Form, OneOf, SelectField, SomeOf, TextField } from "../../ui/fields";
import { Badge } from "../../ui/icon";
import { FormProblem, Loaded, Page } from "../../ui/page";
import { Fold } from "../../ui/rows";
import { Sheet } from "../../ui/sheet";
import { toast } from "../../ui/toast";
import { alertsOf, SOURCES, type Source, setAlerts } from "./alert-choices";
import { StorePicker } from "./store-picker";
import { t } from "./strings";

const DROPS_PCT = [5, 10, 15, 25, 40];
const MAX_NAME_LENGTH = 120;

export default function CatalogueForm({ id }: ScreenProps) {
  return (
    <Page title={id ? t.edit : t.newWatch} parent={id ? `/product/${id}` : "/deals"}>
      {id ? <Stored id={id} /> : <Fresh />}
    </Page>
  );
}

function Stored({ id }: { id: string }) {
  const query = useQuery(WatcherService.method.getWatcher, { watcherId: id });
  return (
    <Loaded query={query}>
      {({ detail }) => (
        <Fields
          watcher={detail?.watcher}
          source={detail?.watcher?.config?.source === "shopify" ? "shopify" : "homedepot"}
        />
      )}
    </Loaded>
  );
}

function Fresh() {
  const [source, setSource] = useState<Source>("homedepot");
  const options = [
    { value: "homedepot", label: "Home Depot" },
    { value: "shopify", label: t.shopify },
  ] as const;
  return (
    <div class="stack">
      <OneOf<Source> label={t.where} hideLabel segmented options={options} value={source} onChange={setSource} />
      <Fields key={source} source={source} />
    </div>
  );
}

function Fields({ watcher, source }: { watcher?: Watcher; source: Source }) {
  const usual = SOURCES[source];
  const { url = "", brands = [], productLines = [], catalogue } = watcher?.config ?? {};
  const [opened] = useState(watcher);
  const [own, setOwn] = useState({ name: watcher?.name ?? "", intervalMin: watcher?.intervalMin ?? usual.intervalMin });
  const [scope, setScope] = useState({ source, url, brands, productLines });
  const [stores, setStores] = useState(watcher?.config?.stores.join(", ") ?? "");
  const [alerts, setAlertKinds] = useState(alertsOf(watcher?.config, source));
  const [dropPct, setDropPct] = useState(catalogue?.dropPct ?? usual.dropPct);
  const [picking, setPicking] = useState(false);
  const [sentStores, setSentStores] = useState<string>();
  const filing = useFiling();
  const storeIds = stores.split(/[\s,;#]+/).filter(Boolean);

  const save = useSubmit(async () => {
    setSentStores(stores);
    if (!alerts.length) throw new Error(t.pickOne);
    const fill = (config: WatcherConfig) =>
      setAlerts(Object.assign(config, scope, { stores: storeIds }), alerts, dropPct);
    const named = { ...own, name: own.name.trim() || defaultName(source, scope) };
    if (opened) {
      await changeConfig(opened, fill, named);
      toast(common.saved);
      return back(`/product/${opened.id}`);
    }
    const config = create(WatcherConfigSchema);
    fill(config);
    const { detail } = await call(WatcherService.method.createWatcher, {
      ...named,
      ...filing.chosen,
      mode: WatcherMode.CATALOGUE,
      config,
    });
    replace(`/product/${detail?.watcher?.id}`);
  });

  const drops = [...new Set([...DROPS_PCT, dropPct])].sort((a, b) => a - b);
  return (
    <>
      <Form onSubmit={save.run}>
        <div class="card padded stack">
          {source === "shopify" ? (
            <TextField
              label={t.address}
              kind="address"
              required
              placeholder="https://…"
              value={scope.url}
              error={issueWith(save.problem, "url")}
              onInput={(typed) => setScope({ ...scope, url: typed })}
            />
          ) : (
            <>
              <ListField
                label={t.brands}
                hint={t.brandsHint}
                values={scope.brands}
                error={issueWith(save.problem, "brands") && t.needsBrands}
                onChange={(typed) => setScope({ ...scope, brands: typed })}
              />
              <TextField
                label={t.storeNumbers}
                value={stores}
                error={stores === sentStores ? issueWith(save.problem, "stores") && t.needsStores : undefined}
                onInput={setStores}
              />
              <Button icon={MapPin} onClick={() => setPicking(true)}>
                {t.byZip}
              </Button>
            </>
          )}
          <ListField
            label={t.lines}
            hint={t.linesHint}
            values={scope.productLines}
            onChange={(typed) => setScope({ ...scope, productLines: typed })}
          />
          <TextField
            label={t.name}
            placeholder={t.optional}
            maxLength={MAX_NAME_LENGTH}
            value={own.name}
            onInput={(name) => setOwn({ ...own, name })}
          />
          {!watcher && filing.fields}
        </div>
        <Fold start={<Badge icon={BellRing} />} title={t.alerts} detail={t.alertsDetail}>
          <SomeOf
            label={t.tellOf}
            options={[...usual.alerts, ...usual.others].map((value) => ({ value, label: eventTerm(value).label }))}
            values={alerts}
            onChange={setAlertKinds}
          />
          <SelectField
            label={t.dropOver}
            options={drops.map((value) => ({ value, label: percent(value / 100) }))}
            value={dropPct}
            onChange={setDropPct}
          />
          <IntervalField minutes={own.intervalMin} onChange={(intervalMin) => setOwn({ ...own, intervalMin })} />
        </Fold>
        {source === "homedepot" && !watcher && <p class="soft">{t.mayRefuse}</p>}
        <div class="dock">
          <div class="stack tight">
            <FormProblem problem={save.problem} fields={["url", "brands", "stores"]} />
            <Button kind="primary" busy={save.busy}>
              {common.save}
            </Button>
          </div>
        </div>
      </Form>
      {picking && (
        <Sheet title={t.stores} onClose={() => setPicking(false)}>
          <StorePicker chosen={storeIds} onChange={(ids) => setStores(ids.join(", "))} />
          {storeIds.length > 0 && (
            <Button kind="primary" onClick={() => setPicking(false)}>
              {t.done}
            </Button>
          )}
        </Sheet>
      )}
    </>
  );
}

function defaultName(source: Source, { url, brands }: { url: string; brands: readonly string[] }): string {
  const name = source === "shopify" ? url.trim().replace(/^\w+:\/\/(www\.)?|[?#].*$/g, "") : brands.join(", ");
  return name.slice(0, MAX_NAME_LENGTH) || t.title;
}

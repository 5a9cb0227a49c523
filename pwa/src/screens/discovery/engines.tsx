import { useQuery } from "../../api/query";
import { SystemService } from "../../gen/tantalus/v1/system_pb";
import { SettingsForm, useSetting } from "../../parts/setting-fields";
import { SomeOf } from "../../ui/fields";
import { Loaded, Page } from "../../ui/page";
import { t } from "./strings";

const ENGINES = {
  searxng: "SearXNG",
  brave: "Brave",
  duckduckgo: "DuckDuckGo",
  bing: "Bing",
  gnews: "Google News",
  bingnews: "Bing News",
};

export default function Engines() {
  const query = useQuery(SystemService.method.getNotifyStatus, {});
  const setting = useSetting();
  return (
    <Page title={t.engines} parent="/settings">
      <Loaded query={query}>
        {(status) => (
          <>
            <div class="card padded stack">
              <SomeOf
                label={t.enginesOn}
                options={Object.entries(ENGINES).map(([value, label]) => ({ value, label }))}
                values={(status.settings["search.engines"] ?? "").split(",").filter((name) => name in ENGINES)}
                onChange={(names) => setting.run("search.engines", names.join(",") || "none")}
              />
              <p class="soft">{t.enginesNote}</p>
            </div>
            <SettingsForm
              status={status}
              fields={[
                { name: "SEARXNG_URL", label: t.searxng, kind: "address" },
                { name: "BRAVE_KEY", label: t.brave, kind: "secret" },
                { name: "search.region", label: t.region, hint: t.regionHint },
              ]}
            />
          </>
        )}
      </Loaded>
    </Page>
  );
}

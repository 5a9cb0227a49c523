import { useQuery } from "../../api/query";
import { SystemService } from "../../gen/tantalus/v1/system_pb";
import { SettingsForm, useSetting } from "../../parts/setting-fields";
import { Loaded, Page } from "../../ui/page";
import { Rows, Section, SwitchRow } from "../../ui/rows";
import { t } from "./strings";

export default function ShopperSettings() {
  const query = useQuery(SystemService.method.getNotifyStatus, {});
  const setting = useSetting();
  return (
    <Page title={t.title} parent="/settings">
      <Loaded query={query}>
        {(status) => {
          const bound = (name: string) => ({
            on: status.settings[name] === "1",
            onChange: (on: boolean) => setting.run(name, on),
          });
          return (
            <>
              <Section title="Amazon">
                <SettingsForm
                  status={status}
                  fields={[{ name: "shopper.amazon", label: t.country, hint: t.countryHint }]}
                />
              </Section>
              <Section title={t.missing}>
                <Rows>
                  <SwitchRow title={t.vision} detail={t.visionDetail} {...bound("llm.vision")} />
                  <SwitchRow title={t.web} detail={t.webDetail} {...bound("shopper.web_research")} />
                </Rows>
              </Section>
              <Section title="Apify" note={t.apifyNote}>
                <SettingsForm
                  status={status}
                  fields={[
                    { name: "APIFY_TOKEN", label: t.token, kind: "secret" },
                    { name: "shopper.apify.max_cents", label: t.cap, kind: "count" },
                  ]}
                />
              </Section>
              <Section title="Creators API" note={t.creatorsNote}>
                <SettingsForm
                  status={status}
                  fields={[
                    { name: "shopper.creators.tag", label: t.tag },
                    { name: "shopper.creators.version", label: t.version },
                    { name: "CREATORS_ID", label: t.credentialId },
                    { name: "CREATORS_SECRET", label: t.credentialSecret, kind: "secret" },
                  ]}
                />
              </Section>
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}

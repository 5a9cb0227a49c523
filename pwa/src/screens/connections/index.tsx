import { useQuery } from "../../api/query";
import { SystemService } from "../../gen/tantalus/v1/system_pb";
import { sentence } from "../../lib/format";
import { SettingsForm, useSetting } from "../../parts/setting-fields";
import { Notice } from "../../ui/feedback";
import { Loaded, Page } from "../../ui/page";
import { Rows, Section, SwitchRow } from "../../ui/rows";
import { t } from "./strings";

export default function Connections() {
  const query = useQuery(SystemService.method.getNotifyStatus, {});
  const modelError = useQuery(SystemService.method.getStatus, {}).data?.llm?.lastError;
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
              <Section title={t.app}>
                <SettingsForm
                  status={status}
                  fields={[{ name: "app.url", label: t.address, hint: t.addressHint, kind: "address" }]}
                />
              </Section>
              <Section title={t.model} note={t.modelNote}>
                {modelError && (
                  <Notice tone="bad" title={t.modelFailed}>
                    <p>{sentence(modelError)}</p>
                  </Notice>
                )}
                <Rows>
                  <SwitchRow title={t.useModel} {...bound("llm.enabled")} />
                </Rows>
                <SettingsForm
                  status={status}
                  fields={[
                    { name: "llm.url", label: t.modelAddress, hint: t.modelHint, kind: "address" },
                    { name: "llm.model", label: t.modelName },
                    { name: "LLM_KEY", label: t.key, kind: "secret" },
                  ]}
                />
              </Section>
              <Section title={t.browser}>
                <Rows>
                  <SwitchRow title={t.window} detail={t.windowDetail} {...bound("browser.window")} />
                </Rows>
              </Section>
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}

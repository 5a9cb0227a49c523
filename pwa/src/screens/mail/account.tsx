import { useQuery } from "../../api/query";
import { SystemService } from "../../gen/tantalus/v1/system_pb";
import { words } from "../../lib/i18n";
import { SettingsForm, useSetting } from "../../parts/setting-fields";
import { OneOf } from "../../ui/fields";
import { Loaded, Page } from "../../ui/page";
import { Rows, Section, SwitchRow } from "../../ui/rows";
import { SignIn } from "./sign-in";

const t = words("app.mail.account");

export default function Account() {
  const query = useQuery(SystemService.method.getNotifyStatus, {});
  const setting = useSetting();
  return (
    <Page title={t.title} parent="/settings">
      <Loaded query={query}>
        {(status) => (
          <>
            <Section title={t.account} note={t.promise}>
              <SignIn status={status} />
            </Section>
            <Section title={t.reading}>
              <Rows>
                <SwitchRow
                  title={t.automatic}
                  on={status.settings["mail.deals.enabled"] === "1"}
                  onChange={(on) => setting.run("mail.deals.enabled", on)}
                />
              </Rows>
              <div class="card padded">
                <OneOf
                  label={t.source}
                  value={status.settings["mail.source"] ?? "auto"}
                  options={(["auto", "imap", "hub"] as const).map((value) => ({ value, label: t[value] }))}
                  onChange={(source) => setting.run("mail.source", source)}
                />
              </div>
              <SettingsForm
                status={status}
                fields={[
                  { name: "mail.deals.interval_min", label: t.interval, kind: "count" },
                  { name: "mail.deals.history_days", label: t.history, kind: "count" },
                  { name: "mail.deals.ttl_days", label: t.ttl, kind: "count" },
                  { name: "mail.noise.days", label: t.noiseDays, kind: "count" },
                ]}
              />
            </Section>
          </>
        )}
      </Loaded>
    </Page>
  );
}

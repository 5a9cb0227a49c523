import { Download } from "lucide";
import { call, unpaired } from "../../api/client";
import { device } from "../../api/session";
import { DeviceService } from "../../gen/tantalus/v1/app_pb";
import { dotted } from "../../lib/format";
import { languageChoice, languageOptions } from "../../lib/i18n";
import { theme } from "../../lib/preferences";
import { replace } from "../../lib/router";
import { Insecure } from "../../parts/insecure";
import { scopeName } from "../../parts/scopes";
import { installOffer } from "../../shell/installing";
import { Sections } from "../../shell/lazy";
import { Menu } from "../../shell/menu";
import { ConfirmButton } from "../../ui/confirm";
import { OneOf } from "../../ui/fields";
import { Badge } from "../../ui/icon";
import { Page } from "../../ui/page";
import { Row, Rows, Section } from "../../ui/rows";
import { t } from "./strings";

export default function Settings() {
  async function install() {
    await installOffer.value?.prompt();
    installOffer.value = undefined; // an offer can be used once
  }
  async function unpair() {
    await call(DeviceService.method.revokeDevice, { id: device.value?.id });
    replace("/");
    unpaired.value = true;
  }
  return (
    <Page title={t.title}>
      <Menu place="settings" />
      <Sections place="settings" props={{}} />
      <Section title={t.thisDevice} note={device.value && dotted(device.value.name, scopeName(device.value.scope))}>
        <Insecure />
        {installOffer.value && (
          <Rows>
            <Row start={<Badge icon={Download} />} title={t.install} detail={t.installDetail} onClick={install} />
          </Rows>
        )}
        <Preferences />
      </Section>
      <ConfirmButton title={t.signOut} text={t.signOutText} verb={t.signOutVerb} onConfirm={unpair} />
    </Page>
  );
}

function Preferences() {
  return (
    <div class="card padded stack">
      <OneOf<typeof theme.value>
        label={t.look}
        segmented
        options={[
          { value: "auto", label: t.automatic },
          { value: "light", label: t.light },
          { value: "dark", label: t.dark },
        ]}
        value={theme.value}
        onChange={(chosen) => {
          theme.value = chosen;
        }}
      />
      <OneOf
        label={t.language}
        segmented={languageOptions().length <= 3} // more do not fit side by side on a phone
        options={[{ value: "auto", label: t.automatic }, ...languageOptions()]}
        value={languageChoice.value}
        onChange={(chosen) => {
          languageChoice.value = chosen;
        }}
      />
    </div>
  );
}

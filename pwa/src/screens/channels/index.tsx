import { Plus } from "lucide";
import { useState } from "preact/hooks";
import { useSubmit } from "../../api/action";
import { call } from "../../api/client";
import { issueWith } from "../../api/problem";
import { useQuery } from "../../api/query";
import { device, isAdmin } from "../../api/session";
import { type Channel, SystemService } from "../../gen/tantalus/v1/system_pb";
import { sentence } from "../../lib/format";
import { languageOptions } from "../../lib/i18n";
import { go } from "../../lib/router";
import { common } from "../../lib/strings";
import { channelName } from "../../parts/channel-names";
import { PersonField } from "../../parts/household";
import { useSetting } from "../../parts/setting-fields";
import { Button } from "../../ui/button";
import { Pill } from "../../ui/feedback";
import { Form, OneOf, SelectField, TextField } from "../../ui/fields";
import { Badge } from "../../ui/icon";
import { FormProblem, Loaded, Page } from "../../ui/page";
import { Editable } from "../../ui/rights";
import { Row, Rows, Section } from "../../ui/rows";
import { Sheet } from "../../ui/sheet";
import { iconOf } from "./kinds";
import { QuietHours } from "./quiet-hours";
import { stateOf } from "./state";
import { t } from "./strings";
import { ThisDevice } from "./this-device";
import { Undelivered } from "./undelivered";

export default function Alerts() {
  const query = useQuery(SystemService.method.getNotifyStatus, {});
  return (
    <Page title={t.title} parent="/settings">
      <ThisDevice />
      <Loaded query={query}>
        {(status) => (
          <>
            {Object.keys(status.undelivered)
              .filter((name) => !status.channels[name])
              .map((name) => (
                <Undelivered key={name} name={name} status={status} />
              ))}
            <Channels channels={status.channels} />
            <Section title={t.wording}>
              <Editable>
                <QuietHours span={status.settings["notify.quiet_hours"] ?? ""} />
                <Household settings={status.settings} />
              </Editable>
            </Section>
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Channels({ channels }: { channels: Record<string, Channel> }) {
  const [adding, setAdding] = useState(false);
  const listed = Object.entries(channels)
    .filter(([, { configured }]) => configured || isAdmin())
    .sort(
      ([name, channel], [otherName, other]) =>
        Number(other.enabled) - Number(channel.enabled) || name.localeCompare(otherName),
    );
  return (
    <Section title={t.channels}>
      <Rows>
        {listed.map(([name, channel]) => (
          <ChannelRow key={name} name={name} channel={channel} />
        ))}
        {isAdmin() && (
          <Row start={<Badge icon={Plus} />} title={t.other} detail={t.otherDetail} onClick={() => setAdding(true)} />
        )}
      </Rows>
      {adding && <NewChannel onClose={() => setAdding(false)} />}
    </Section>
  );
}

function ChannelRow({ name, channel }: { name: string; channel: Channel }) {
  const { label, tone } = stateOf(channel);
  const { enabled, works, error, personId } = channel;
  // The daemon does not say that another person's channel works, since it may have carried a present.
  const isUntried = !works && (!personId || personId === device.value?.personId);
  return (
    <Row
      to={`/settings/alerts/${name}`}
      start={<Badge icon={iconOf(name)} tone={tone} />}
      title={channelName(name, channel.detail)}
      detail={enabled && (sentence(error) || (isUntried && t.untried))}
      end={<Pill tone={tone}>{label}</Pill>}
    />
  );
}

function NewChannel({ onClose }: { onClose: () => void }) {
  const [name, setName] = useState("");
  const [url, setUrl] = useState("");
  const [person, setPerson] = useState("");
  const save = useSubmit(async () => {
    const chosen = name.trim().toLowerCase();
    await call(SystemService.method.setChannel, {
      name: chosen,
      url: url.trim(),
      person: person || undefined,
      onlyNew: true,
    });
    go(`/settings/alerts/${chosen}`);
  });
  return (
    <Sheet title={t.other} onClose={onClose}>
      <Form onSubmit={save.run}>
        <TextField
          label={t.name}
          hint={t.nameHint}
          kind="code"
          required
          value={name}
          error={issueWith(save.problem, "name")}
          onInput={setName}
        />
        <TextField
          label={t.url}
          hint={t.urlHint}
          kind="address"
          required
          value={url}
          error={issueWith(save.problem, "url")}
          onInput={setUrl}
        />
        <PersonField value={person} onChange={setPerson} />
        <FormProblem problem={save.problem} fields={["name", "url"]} />
        <Button kind="primary" busy={save.busy}>
          {common.save}
        </Button>
      </Form>
    </Sheet>
  );
}

function Household({ settings }: { settings: Record<string, string> }) {
  const setting = useSetting();
  const bound = (name: string) => ({
    value: settings[name] ?? "",
    onChange: (value: string) => setting.run(name, value),
  });
  const zones = [...new Set([settings["notify.timezone"] ?? "", ...Intl.supportedValuesOf("timeZone")])]
    .filter(Boolean)
    .sort();
  return (
    <div class="card padded stack">
      <OneOf label={t.language} segmented options={languageOptions()} {...bound("notify.language")} />
      <SelectField
        label={t.zone}
        options={[{ value: "", label: t.serverZone }, ...zones.map((value) => ({ value, label: value }))]}
        {...bound("notify.timezone")}
      />
      <Editable needs="admin">
        <SelectField
          label={t.via}
          options={[
            { value: "auto", label: t.viaAuto },
            { value: "hub", label: t.viaHub },
            { value: "own", label: t.viaOwn },
          ]}
          {...bound("notify.via")}
        />
      </Editable>
    </div>
  );
}

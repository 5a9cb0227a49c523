import { Send } from "lucide";
import { useState } from "preact/hooks";
import { useAction, useSubmit } from "../../api/action";
import { call } from "../../api/client";
import { issueWith } from "../../api/problem";
import { useQuery } from "../../api/query";
import { isAdmin } from "../../api/session";
import { Severity } from "../../gen/tantalus/v1/events_pb";
import {
  type Channel,
  type FindTelegramChatResponse,
  type GetNotifyStatusResponse,
  SystemService,
} from "../../gen/tantalus/v1/system_pb";
import { sentence } from "../../lib/format";
import { common } from "../../lib/strings";
import { channelName } from "../../parts/channel-names";
import { type SettingField, SettingsForm, useSetting } from "../../parts/setting-fields";
import type { ScreenProps } from "../../shell/feature";
import { Button } from "../../ui/button";
import { Confirm } from "../../ui/confirm";
import { Notice } from "../../ui/feedback";
import { Form, OneOf, TextField } from "../../ui/fields";
import { FormProblem, Gone, Loaded, Page } from "../../ui/page";
import { Editable } from "../../ui/rights";
import { Rows, SwitchRow } from "../../ui/rows";
import { toast } from "../../ui/toast";
import { fieldsOf } from "./kinds";
import { t } from "./strings";
import { Remover, Undelivered } from "./undelivered";

const { getNotifyStatus, testChannel, setChannel, findTelegramChat, setSecret } = SystemService.method;
const PARENT = "/settings/alerts";

export default function ChannelScreen({ id: name }: ScreenProps) {
  const query = useQuery(getNotifyStatus, {});
  const fields = fieldsOf(name);
  return (
    <Page title={channelName(name, query.data?.channels[name]?.detail)} parent={PARENT}>
      <Loaded query={query}>
        {(status) => {
          const channel = status.channels[name];
          if (!channel) return <Gone />;
          return (
            <>
              {!isAdmin() && <Notice tone="neutral">{common.adminOnly}</Notice>}
              {channel.error && (
                <Notice tone="bad" title={t.lastFailed}>
                  <p>{sentence(channel.error)}</p>
                </Notice>
              )}
              {isBegun(fields, status) && !channel.configured && <Notice>{t.incomplete}</Notice>}
              <Undelivered name={name} status={status} />
              {!fields.length && <p class="soft">{channel.detail}</p>}
              {channel.configured && <Controls name={name} channel={channel} />}
              {isAdmin() && fields.length > 0 && <SettingsForm fields={fields} status={status} />}
              {isAdmin() && name === "telegram" && status.secrets.TELEGRAM_TOKEN?.configured && <ChatFinder />}
              {isAdmin() && channel.removable && <Address name={name} />}
              {isAdmin() && channel.removable && <Remover name={name} status={status} parent={PARENT} />}
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}

function isBegun(fields: readonly SettingField[], { secrets }: GetNotifyStatusResponse): boolean {
  return fields.some(({ name }) => secrets[name]?.configured);
}

function Controls({ name, channel }: { name: string; channel: Channel }) {
  const setting = useSetting();
  const [passed, setPassed] = useState(false);
  const test = useSubmit(async () => {
    setPassed(false);
    const { result } = await call(testChannel, { channel: name });
    if (!result?.ok) throw new Error(sentence(result?.error || result?.skipped || common.failed));
    setPassed(true);
  });
  return (
    <div class="stack">
      <Editable needs="admin">
        <Rows>
          <SwitchRow
            title={t.enabled}
            on={channel.enabled}
            onChange={(on) => setting.run(`notify.${name}.enabled`, on)}
          />
        </Rows>
        <OneOf
          label={t.carries}
          segmented
          options={[
            { value: Severity.LOW, label: t.all },
            { value: Severity.MEDIUM, label: t.important },
            { value: Severity.HIGH, label: t.urgent },
          ]}
          value={channel.minSeverity}
          onChange={(severity) => setting.run(`notify.${name}.min_severity`, Severity[severity].toLowerCase())}
        />
      </Editable>
      <Editable>
        <Button icon={Send} busy={test.busy} onClick={test.run}>
          {t.test}
        </Button>
      </Editable>
      <FormProblem problem={test.problem?.message === sentence(channel.error) ? undefined : test.problem} />
      <div role="status">{passed && !channel.error && <Notice tone="good">{t.tested}</Notice>}</div>
    </div>
  );
}

function ChatFinder() {
  const [chat, setChat] = useState<FindTelegramChatResponse>();
  const find = useAction(async () => {
    const found = await call(findTelegramChat, {});
    if (!found.ok) throw new Error(sentence(found.error));
    setChat(found);
  });
  return (
    <>
      <Button busy={find.busy} onClick={find.run}>
        {t.findChat}
      </Button>
      {chat && (
        <Confirm
          kind="primary"
          title={t.useChat}
          text={chat.name || chat.chatId}
          verb={common.save}
          onConfirm={() => call(setSecret, { name: "TELEGRAM_CHAT_ID", value: chat.chatId })}
          onClose={() => setChat(undefined)}
        />
      )}
    </>
  );
}

function Address({ name }: { name: string }) {
  const [url, setUrl] = useState("");
  const save = useSubmit(async () => {
    await call(setChannel, { name, url: url.trim() });
    setUrl("");
    toast(common.saved);
  });
  return (
    <Form class="card padded stack" onSubmit={() => url.trim() && save.run()}>
      <TextField
        label={t.newUrl}
        hint={t.newUrlHint}
        kind="address"
        value={url}
        error={issueWith(save.problem, "url")}
        onInput={setUrl}
      />
      <FormProblem problem={save.problem} fields={["url"]} />
      <Button kind="primary" busy={save.busy} disabled={!url.trim()}>
        {common.save}
      </Button>
    </Form>
  );
}

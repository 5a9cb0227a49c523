import { useState } from "preact/hooks";
import { useSubmit } from "../../api/action";
import { call } from "../../api/client";
import { issueWith } from "../../api/problem";
import { MailService, type TestMailAccountResponse } from "../../gen/tantalus/v1/mail_pb";
import { type GetNotifyStatusResponse, SystemService } from "../../gen/tantalus/v1/system_pb";
import { words } from "../../lib/i18n";
import { common } from "../../lib/strings";
import { Button, LinkButton } from "../../ui/button";
import { ConfirmButton } from "../../ui/confirm";
import { Notice } from "../../ui/feedback";
import { Form, OneOf, TextField } from "../../ui/fields";
import { FormProblem } from "../../ui/page";
import { Trouble } from "./trouble";

const PASSWORD = "IMAP_PASSWORD";
const FIELDS = ["user", "host", "port", "security", "folder"] as const;
type Field = (typeof FIELDS)[number];
const settingOf = (field: Field) => `mail.imap.${field}`;
const SERVERS: Record<string, string> = {
  "gmail.com": "imap.gmail.com",
  "googlemail.com": "imap.gmail.com",
  "icloud.com": "imap.mail.me.com",
  "me.com": "imap.mail.me.com",
  "yahoo.com": "imap.mail.yahoo.com",
  "yahoo.es": "imap.mail.yahoo.com",
  "fastmail.com": "imap.fastmail.com",
};

const t = words("app.mail.sign_in");

export function SignIn({ status }: { status: GetNotifyStatusResponse }) {
  const [typed, setTyped] = useState<Partial<Record<Field, string>>>({});
  const [password, setPassword] = useState("");
  const [tested, setTested] = useState<TestMailAccountResponse>();
  const saved = (field: Field) => status.settings[settingOf(field)] ?? "";
  const domain = typed.user?.trim().toLowerCase().split("@")[1] ?? "";
  const suggested: typeof typed = { host: saved("host") || SERVERS[domain] };
  const current = (field: Field) => typed[field] ?? suggested[field] ?? saved(field);
  const changed = FIELDS.filter((field) => current(field).trim() !== saved(field));
  const store = (value: (field: Field) => string, secrets: Record<string, string> = {}) =>
    call(SystemService.method.setSettings, {
      values: Object.fromEntries(FIELDS.map((field) => [settingOf(field), value(field)])),
      secrets,
    });

  const save = useSubmit(async () => {
    setTested(undefined);
    if (changed.length || password) await store(current, password ? { [PASSWORD]: password } : {});
    const result = await call(MailService.method.testMailAccount, {});
    setTested(result);
    // After a failure it stays typed, since mending the server's name removes the saved one.
    if (!result.error) setPassword("");
  });
  async function forget() {
    await store(() => "");
    setTyped({});
    setPassword("");
    setTested(undefined);
  }

  const bound = (field: Field) => ({
    value: current(field),
    error: issueWith(save.problem, settingOf(field)),
    onInput: (value: string) => setTyped({ ...typed, [field]: value }),
  });
  const source = status.secrets[PASSWORD]?.source;
  // The daemon does not send a saved password on to another server or user.
  const isKept = source === "env" || (Boolean(source) && changed.every((field) => field === "folder"));
  return (
    <Form class="card padded stack" onSubmit={save.run}>
      <TextField label={t.user} kind="code" required {...bound("user")} />
      <TextField label={t.host} kind="address" placeholder="imap.gmail.com" required {...bound("host")} />
      <TextField
        label={t.password}
        kind="secret"
        hint={source === "env" ? t.fromEnvironment : isKept ? t.stored : t.passwordHint}
        placeholder={isKept ? "••••••••" : undefined}
        required={!isKept}
        disabled={source === "env"}
        value={password}
        onInput={setPassword}
      />
      <OneOf
        label={t.security}
        value={current("security")}
        onChange={bound("security").onInput}
        options={[
          { value: "tls", label: "TLS" },
          { value: "starttls", label: "STARTTLS" },
          { value: "none", label: t.none },
        ]}
      />
      <div class="pair">
        <TextField
          label={t.port}
          kind="count"
          placeholder={current("security") === "tls" ? "993" : "143"}
          {...bound("port")}
        />
        <TextField label={t.folder} kind="code" placeholder={t.automatic} {...bound("folder")} />
      </div>
      <FormProblem problem={save.problem} fields={FIELDS.map(settingOf)} />
      <div role="status" hidden={!tested}>
        {tested?.error ? (
          <Trouble state={tested.state} error={tested.error} />
        ) : (
          tested && (
            <Notice tone="good" title={t.works}>
              <p>
                {tested.folder}: {t.holds({ count: tested.mails })}
              </p>
              <LinkButton to="/mail">{t.toDeals}</LinkButton>
            </Notice>
          )
        )}
      </div>
      <Button kind="primary" busy={save.busy}>
        {changed.length || password || !isKept ? t.save : t.test}
      </Button>
      {saved("host") && (
        <ConfirmButton look="plain" title={t.forget} text={t.forgetText} verb={common.forget} onConfirm={forget} />
      )}
    </Form>
  );
}

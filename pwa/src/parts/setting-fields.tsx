import { useState } from "preact/hooks";
import { useAction, useSubmit } from "../api/action";
import { call } from "../api/client";
import { issueWith } from "../api/problem";
import { type GetNotifyStatusResponse, SystemService } from "../gen/tantalus/v1/system_pb";
import { words } from "../lib/i18n";
import { common } from "../lib/strings";
import { Button } from "../ui/button";
import { ConfirmButton } from "../ui/confirm";
import { Form, TextField } from "../ui/fields";
import { FormProblem } from "../ui/page";
import { toast } from "../ui/toast";

const t = words("app.setting_fields");
const { setSettings } = SystemService.method;

export function useSetting() {
  return useAction((name: string, value: string | boolean) =>
    call(setSettings, {
      values: { [name]: typeof value === "string" ? value : value ? "1" : "0" },
    }),
  );
}

export interface SettingField {
  /** A setting's key, or a secret's name. */
  name: string;
  label: string;
  hint?: string;
  kind?: "address" | "code" | "secret" | "count";
}

interface SettingsFormProps {
  fields: readonly SettingField[];
  status: GetNotifyStatusResponse;
}

/** Settings and secrets, saved all or none. A saved password is never dropped without a word. */
export function SettingsForm({ fields, status }: SettingsFormProps) {
  const [typed, setTyped] = useState<Record<string, string>>({});
  const stored = fields.filter(({ name }) => status.secrets[name]?.source === "store");

  async function store(keepSecrets: boolean) {
    const values: Record<string, string> = {};
    const secrets: Record<string, string> = {};
    for (const [name, value] of Object.entries(typed)) {
      const secret = status.secrets[name];
      if (!secret) values[name] = value;
      // The field of a secret that is never shown is empty to begin with, so that cannot mean "remove it".
      else if (value.trim() || secret.shown !== undefined) secrets[name] = value;
    }
    if (Object.keys({ ...values, ...secrets }).length) await call(setSettings, { values, secrets, keepSecrets });
    setTyped({});
    toast(common.saved);
  }
  const save = useSubmit(store);
  const wouldLosePassword = save.problem?.issues.some(({ problem }) => problem?.code === "invalid.type_it_again");

  async function forget() {
    await call(setSettings, { secrets: Object.fromEntries(stored.map(({ name }) => [name, ""])) });
    setTyped({});
  }

  return (
    <Form class="card padded stack" onSubmit={() => save.run(true)}>
      {fields.map(({ name, label, hint, kind = "code" }) => {
        const secret = status.secrets[name];
        const isHidden = secret?.source && secret.shown === undefined;
        return (
          <TextField
            key={name}
            label={label}
            kind={kind}
            hint={secret?.source === "env" ? t.fromEnvironment : isHidden ? t.stored : hint}
            disabled={secret?.source === "env"}
            placeholder={isHidden ? "••••••••" : undefined}
            value={typed[name] ?? secret?.shown ?? status.settings[name] ?? ""}
            error={issueWith(save.problem, name)}
            onInput={(value) => setTyped({ ...typed, [name]: value })}
          />
        );
      })}
      <FormProblem problem={save.problem} fields={fields.map(({ name }) => name)} />
      <Button kind="primary" busy={save.busy} disabled={!Object.keys(typed).length}>
        {common.save}
      </Button>
      {wouldLosePassword && (
        <Button kind="danger" onClick={() => save.run(false)}>
          {t.saveWithout}
        </Button>
      )}
      {stored.length > 0 && (
        <ConfirmButton
          look="plain"
          title={t.forget}
          text={t.forgetText({ fields: stored.map(({ label }) => label).join(", ") })}
          verb={common.forget}
          onConfirm={forget}
        />
      )}
    </Form>
  );
}

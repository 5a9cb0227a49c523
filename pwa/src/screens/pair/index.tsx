import { useEffect, useState } from "preact/hooks";
import { useSubmit } from "../../api/action";
import { call, unpaired } from "../../api/client";
import { forgetReplies } from "../../api/query";
import { device } from "../../api/session";
import { DeviceService } from "../../gen/tantalus/v1/app_pb";
import { language } from "../../lib/i18n";
import { replace, route } from "../../lib/router";
import { common } from "../../lib/strings";
import { Insecure } from "../../parts/insecure";
import { Button } from "../../ui/button";
import { Form, TextField } from "../../ui/fields";
import { Logo } from "../../ui/logo";
import { FormProblem } from "../../ui/page";
import { deviceName, introduction } from "./device-name";
import { t } from "./strings";
import "./pair.css";

/** A link is spent only by a tap, since chat apps and cameras open links to preview them. */
const PAIRING_MS = 20_000;

export default function Pair() {
  const linked = route.value.query.get("code") ?? "";
  const [pasted, setPasted] = useState("");
  const [name, setName] = useState(deviceName);
  const [isSpent, setSpent] = useState(false);
  const [choices, setChoices] = useState<{ id: string; name: string }[]>();
  const hasCode = linked && !isSpent;
  // The link stays in the history, and must not lock out the device that used it.
  useEffect(() => void call(DeviceService.method.getDevice, {}).then(enter, () => undefined), []);
  useEffect(() => setSpent(false), [linked]);

  const pair = useSubmit(async (person?: string) => {
    const code = hasCode ? linked : (/code=([\w-]+)/.exec(pasted)?.[1] ?? pasted.trim());
    const body = JSON.stringify({ code, person, can_ask: person === undefined, ...introduction(name) });
    const reply = await fetch("api/pair", {
      method: "POST",
      headers: { "Content-Type": "application/json", "Tantalus-Language": language.value },
      body,
      signal: AbortSignal.timeout(PAIRING_MS),
    }).catch(() => undefined);
    if (!reply || reply.status >= 500) throw new Error(common.unreachable);
    if (!reply.ok) {
      setSpent(true);
      setChoices(undefined);
      throw new Error(reply.status === 403 ? (await reply.json()).error : t.spent);
    }
    const { people } = await reply.json();
    if (people) return setChoices(people);
    forgetReplies();
    device.value = undefined;
    enter();
  });

  return (
    <main class="welcome stack loose">
      <header>
        <Logo size={88} />
        <h1>Tantalus</h1>
        <p>{t.tagline}</p>
      </header>
      {choices ? (
        <div class="card padded stack">
          <h2>{t.who}</h2>
          {choices.map(({ id, name }) => (
            <Button key={id} kind="primary" disabled={pair.busy} onClick={() => pair.run(id)}>
              {name}
            </Button>
          ))}
          <Button disabled={pair.busy} onClick={() => pair.run("")}>
            {t.shared}
          </Button>
          <p class="soft">{t.sharedNote}</p>
          <FormProblem problem={pair.problem} />
        </div>
      ) : (
        <Form class="card padded stack" onSubmit={pair.run}>
          <h2>{t.title}</h2>
          {!hasCode && (
            <>
              <p class="soft">
                {t.how} <code>tantalus pair</code>
              </p>
              <TextField label={t.link} kind="address" required value={pasted} onInput={setPasted} />
            </>
          )}
          <TextField label={t.name} maxLength={80} value={name} onInput={setName} />
          <FormProblem problem={pair.problem} />
          <Button kind="primary" busy={pair.busy}>
            {t.pair}
          </Button>
        </Form>
      )}
      <Insecure />
    </main>
  );
}

/** A link that was shared before pairing is still on its way to Add. */
function enter() {
  unpaired.value = false;
  if (route.value.path === "/pair") replace("/");
}

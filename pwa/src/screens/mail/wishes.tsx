import { Gamepad2 } from "lucide";
import { useState } from "preact/hooks";
import { useSubmit } from "../../api/action";
import { call } from "../../api/client";
import { issueWith } from "../../api/problem";
import { useQuery } from "../../api/query";
import { isAdmin } from "../../api/session";
import { type GameLibrary, type GetMailStatusResponse, MailService } from "../../gen/tantalus/v1/mail_pb";
import { type GetNotifyStatusResponse, SystemService } from "../../gen/tantalus/v1/system_pb";
import { count } from "../../lib/format";
import { words } from "../../lib/i18n";
import { common } from "../../lib/strings";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/feedback";
import { Form, SomeOf, TextField } from "../../ui/fields";
import { Badge } from "../../ui/icon";
import { FormProblem, Loaded, Page } from "../../ui/page";
import { Editable } from "../../ui/rights";
import { Row, Rows, Section } from "../../ui/rows";
import { toast } from "../../ui/toast";
import "./mail.css";

const WISHLIST = "mail.deals.wishlist";
const STORES = "mail.deals.stores";
const DOMAINS = "mail.deals.domains";
const LIBRARY = "mail.deals.gamerhoard_file";

const t = words("app.mail.wishes");

export default function Wishes() {
  const mail = useQuery(MailService.method.getMailStatus, {});
  const system = useQuery(SystemService.method.getNotifyStatus, {});
  return (
    <Page title={t.title} parent="/mail">
      <Editable>
        <Loaded query={mail}>
          {(found) => <Loaded query={system}>{({ settings }) => <Lists found={found} settings={settings} />}</Loaded>}
        </Loaded>
      </Editable>
    </Page>
  );
}

function Lists({ found, settings }: { found: GetMailStatusResponse; settings: GetNotifyStatusResponse["settings"] }) {
  const [typed, setTyped] = useState<Record<string, string>>({});
  const save = useSubmit(async () => {
    await call(SystemService.method.setSettings, { values: typed });
    await call(MailService.method.scanMail, { rematchOnly: true });
    setTyped({});
    toast(common.saved);
  });
  const current = (name: string) => typed[name] ?? settings[name] ?? "";
  const bound = (name: string) => ({
    value: current(name),
    error: issueWith(save.problem, name),
    onInput: (value: string) => setTyped({ ...typed, [name]: value }),
  });
  const builtIn = found.stores.filter(({ kind }) => kind !== "other");
  const chosen = builtIn
    .map(({ id }) => id)
    .filter((id) => !current(STORES) || current(STORES).split(",").includes(id));
  // With all of them chosen, the setting stays empty, so that a store added in a later release is read too.
  const choose = (ids: string[]) => bound(STORES).onInput(ids.length === builtIn.length ? "" : ids.join() || "none");
  const vague = found.mail?.vagueWishes ?? [];
  return (
    <Form class="stack loose" onSubmit={save.run}>
      <Section title={t.wishes}>
        <div class="card padded stack">
          <TextField label={t.titles} hint={t.titlesHint} lines={6} {...bound(WISHLIST)} />
          {vague.length > 0 && <Notice tone="neutral">{t.vague({ titles: vague.join(" · ") })}</Notice>}
        </div>
      </Section>
      <Section title={t.stores}>
        <div class="card padded stack">
          <SomeOf
            label={t.readFrom}
            options={builtIn.map(({ id, name }) => ({ value: id, label: name }))}
            values={chosen}
            onChange={choose}
          />
          <TextField label={t.domains} hint={t.domainsHint} kind="address" {...bound(DOMAINS)} />
        </div>
      </Section>
      <Section title={t.library}>
        <Library library={found.mail?.library} />
        {isAdmin() && (
          <div class="card padded">
            <TextField label={t.file} kind="code" placeholder="~/.gamerhoard/library.json" {...bound(LIBRARY)} />
          </div>
        )}
      </Section>
      <FormProblem problem={save.problem} fields={[WISHLIST, DOMAINS, LIBRARY]} />
      {Object.keys(typed).length > 0 && (
        <div class="mail-save stack">
          <Button kind="primary" busy={save.busy}>
            {common.save}
          </Button>
        </div>
      )}
    </Form>
  );
}

function Library({ library }: { library?: GameLibrary }) {
  return (
    <>
      {library?.problem && <Notice>{library.problem}</Notice>}
      <Rows>
        <Row
          start={<Badge icon={Gamepad2} tone={library?.path ? "accent" : "neutral"} />}
          title={library?.path ? t.games({ wanted: count(library.wanted), owned: count(library.owned) }) : t.noLibrary}
          detail={library?.path || t.libraryNote}
        />
      </Rows>
    </>
  );
}

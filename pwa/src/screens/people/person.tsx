import { UserX } from "lucide";
import { useState } from "preact/hooks";
import { useSubmit } from "../../api/action";
import { call } from "../../api/client";
import { useQuery } from "../../api/query";
import { isAdmin } from "../../api/session";
import { PeopleService, type Person } from "../../gen/tantalus/v1/people_pb";
import { languageOptions } from "../../lib/i18n";
import { back } from "../../lib/router";
import { common } from "../../lib/strings";
import type { ScreenProps } from "../../shell/feature";
import { Button } from "../../ui/button";
import { ConfirmButton } from "../../ui/confirm";
import { Empty } from "../../ui/feedback";
import { Form, SelectField, TextField } from "../../ui/fields";
import { FormProblem, Loaded, Page } from "../../ui/page";
import { Editable } from "../../ui/rights";
import { toast } from "../../ui/toast";
import { Belongings } from "./belongings";
import { t } from "./strings";

const { listPeople, updatePerson, removePerson } = PeopleService.method;
const PARENT = "/settings/people";
const NIGHT = "23:00-08:00";

export default function PersonScreen({ id }: ScreenProps) {
  const query = useQuery(listPeople, {});
  const person = query.data?.people.find((each) => each.id === id);
  return (
    <Page title={person?.name ?? t.inSettings} parent={PARENT}>
      <Loaded query={query}>
        {({ meId }) =>
          person ? (
            <>
              <Editable needs={id === meId ? "write" : "admin"}>
                <Details key={id} person={person} />
              </Editable>
              {isAdmin() && <Belongings person={person} />}
              {isAdmin() && <Removal person={person} />}
            </>
          ) : (
            <Empty icon={UserX} tone="neutral" title={common.gone} />
          )
        }
      </Loaded>
    </Page>
  );
}

function Details({ person }: { person: Person }) {
  const [name, setName] = useState(person.name);
  const [language, setLanguage] = useState(person.language);
  const [quietHours, setQuietHours] = useState(person.quietHours);
  const save = useSubmit(async () => {
    await call(updatePerson, { person: person.id, name, language, quietHours });
    toast(common.saved);
  });
  const [from = "", until] = quietHours.split("-");
  const households = { value: "", label: t.households };
  const time = { kind: "time", required: true } as const;
  return (
    <Form class="card padded stack" onSubmit={save.run}>
      <TextField label={t.name} required maxLength={60} value={name} onInput={setName} />
      <SelectField
        label={t.language}
        options={[households, ...languageOptions()]}
        value={language}
        onChange={setLanguage}
      />
      <SelectField
        label={t.quiet}
        options={[households, { value: "off", label: t.noQuiet }, { value: NIGHT, label: t.ownQuiet }]}
        value={until === undefined ? quietHours : NIGHT}
        onChange={setQuietHours}
      />
      {until !== undefined && (
        <div class="pair">
          <TextField label={t.from} {...time} value={from} onInput={(at) => setQuietHours(`${at}-${until}`)} />
          <TextField label={t.until} {...time} value={until} onInput={(at) => setQuietHours(`${from}-${at}`)} />
        </div>
      )}
      <FormProblem problem={save.problem} />

      <Button kind="primary" busy={save.busy}>
        {common.save}
      </Button>
    </Form>
  );
}

function Removal({ person: { id, name } }: { person: Person }) {
  return (
    <ConfirmButton
      title={t.remove({ name })}
      text={t.removeText}
      verb={common.delete}
      onConfirm={() => call(removePerson, { person: id, confirm: true }).then(() => back(PARENT))}
    />
  );
}

import { KeyRound, Plus } from "lucide";
import { useState } from "preact/hooks";
import { useSubmit } from "../../api/action";
import { call } from "../../api/client";
import { useQuery } from "../../api/query";
import { Scope } from "../../gen/tantalus/v1/options_pb";
import { SystemService } from "../../gen/tantalus/v1/system_pb";
import { PersonField } from "../../parts/household";
import { scopeOptions, scopeWords } from "../../parts/scopes";
import { Button } from "../../ui/button";
import { Copyable } from "../../ui/copyable";
import { Form, OneOf, TextField } from "../../ui/fields";
import { Badge } from "../../ui/icon";
import { FormProblem, Loaded } from "../../ui/page";
import { Row, Rows, Section } from "../../ui/rows";
import { Sheet } from "../../ui/sheet";
import { HolderRow } from "./holder";
import { t } from "./strings";

const { listTokens, createToken, revokeToken } = SystemService.method;

/** A device holds a token with its own id, which is left out here. */
export function Tokens({ deviceIds }: { deviceIds: readonly string[] }) {
  const query = useQuery(listTokens, {});
  const [creating, setCreating] = useState(false);
  return (
    <Section title={t.tokens} note={t.tokensNote}>
      <Loaded query={query}>
        {({ tokens }) => (
          <Rows>
            {tokens
              .filter(({ id }) => !deviceIds.includes(id))
              .map((token) => (
                <HolderRow
                  key={token.id}
                  holder={token}
                  icon={KeyRound}
                  revoke={() => call(revokeToken, { id: token.id })}
                />
              ))}
            <Row start={<Badge icon={Plus} />} title={t.newToken} onClick={() => setCreating(true)} />
          </Rows>
        )}
      </Loaded>
      {creating && <NewToken onClose={() => setCreating(false)} />}
    </Section>
  );
}

function NewToken({ onClose }: { onClose: () => void }) {
  const [name, setName] = useState("");
  const [scope, setScope] = useState(Scope.READ);
  const [person, setPerson] = useState("");
  const [secret, setSecret] = useState("");
  const create = useSubmit(async () => setSecret((await call(createToken, { name, scope, person })).secret));
  return (
    <Sheet title={t.newToken} onClose={onClose}>
      {secret ? (
        <>
          <p>{t.shownOnce}</p>
          <Copyable text={secret} />
        </>
      ) : (
        <Form onSubmit={create.run}>
          <TextField label={t.holder} required value={name} onInput={setName} />
          <OneOf label={scopeWords.may} segmented options={scopeOptions()} value={scope} onChange={setScope} />
          <PersonField value={person} onChange={setPerson} />
          <FormProblem problem={create.problem} />
          <Button kind="primary" busy={create.busy}>
            {t.create}
          </Button>
        </Form>
      )}
    </Sheet>
  );
}

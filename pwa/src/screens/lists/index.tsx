import { List, Pencil, ShoppingBag, Trash2 } from "lucide";
import { useState } from "preact/hooks";
import { useSubmit } from "../../api/action";
import { call } from "../../api/client";
import { useQuery } from "../../api/query";
import { canWrite } from "../../api/session";
import { ListService, type WatcherList } from "../../gen/tantalus/v1/lists_pb";
import { go } from "../../lib/router";
import { common } from "../../lib/strings";
import { chosenList } from "../../parts/list-filter";
import { Button, IconButton } from "../../ui/button";
import { useConfirm } from "../../ui/confirm";
import { Form, SelectField, TextField } from "../../ui/fields";
import { Badge } from "../../ui/icon";
import { FormProblem, Loaded, Page } from "../../ui/page";
import { Row, Rows, Section } from "../../ui/rows";
import { Sheet } from "../../ui/sheet";
import { t } from "./strings";
import { WishLists } from "./wishes";

export default function Lists() {
  const query = useQuery(ListService.method.listLists, {});
  return (
    <Page title={t.title} parent="/watching">
      <WishLists />
      <Loaded query={query}>{({ lists }) => <Named lists={lists} />}</Loaded>
      <Rows>
        <Row to="/bought" start={<Badge icon={ShoppingBag} />} title={t.bought} detail={t.boughtDetail} />
        <Row to="/bin" start={<Badge icon={Trash2} />} title={t.bin} detail={t.binDetail} />
      </Rows>
    </Page>
  );
}

function Named({ lists }: { lists: WatcherList[] }) {
  const [renaming, setRenaming] = useState(false);
  const open = (name: string) => {
    chosenList.value = name;
    go("/watching");
  };
  const action = canWrite() && lists.length > 0 && (
    <IconButton icon={Pencil} label={t.rename} onClick={() => setRenaming(true)} />
  );
  return (
    <Section title={t.named} action={action}>
      <Rows>
        {lists.map(({ name, watchers }) => (
          <Row
            key={name}
            onClick={() => open(name)}
            start={<Badge icon={List} />}
            title={name}
            detail={t.watchers({ count: watchers })}
          />
        ))}
        {!lists.length && <Row start={<Badge icon={List} />} title={t.none} detail={t.noneDetail} />}
      </Rows>
      {renaming && <RenameSheet names={lists.map(({ name }) => name)} onClose={() => setRenaming(false)} />}
    </Section>
  );
}

function RenameSheet({ names, onClose }: { names: string[]; onClose: () => void }) {
  const [name, setName] = useState(names[0] ?? "");
  const [newName, setNewName] = useState("");
  const rename = () => call(ListService.method.renameList, { name, newName }).then(onClose);
  const save = useSubmit(rename);
  const isAlike = (each: string) => each.localeCompare(newName.trim(), undefined, { sensitivity: "base" }) === 0;
  const other = names.find((each) => each !== name && isAlike(each)) ?? "";
  const joining = useConfirm({ title: t.join, text: t.joinText({ name, other }), verb: t.joinVerb, onConfirm: rename });
  const options = names.map((each) => ({ value: each, label: each }));
  return (
    <Sheet title={t.rename} onClose={onClose}>
      <Form onSubmit={other ? joining.ask : save.run}>
        <SelectField label={t.list} options={options} value={name} onChange={setName} />
        <TextField label={t.newName} required maxLength={60} value={newName} onInput={setNewName} />
        <FormProblem problem={save.problem} />
        <Button kind="primary" busy={save.busy}>
          {common.save}
        </Button>
      </Form>
      {joining.question}
    </Sheet>
  );
}

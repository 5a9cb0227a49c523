import { useState } from "preact/hooks";
import { useSubmit } from "../api/action";
import { call } from "../api/client";
import { useQuery } from "../api/query";
import { ListService } from "../gen/tantalus/v1/lists_pb";
import { words } from "../lib/i18n";
import { common } from "../lib/strings";
import { Button } from "../ui/button";
import { Form, SomeOf, TextField } from "../ui/fields";
import { FormProblem } from "../ui/page";
import { Sheet } from "../ui/sheet";
import { forThoseLeft } from "./watcher-actions";

export const listWords = words("app.lists_sheet");

interface ListsSheetProps {
  watcherIds: string[];
  /** The lists that they are known to be on. */
  on: readonly string[];
  onClose: () => void;
}

export function ListsSheet({ watcherIds, on, onClose }: ListsSheetProps) {
  const lists = useQuery(ListService.method.listLists, {}).data?.lists ?? [];
  const [chosen, setChosen] = useState([...on]);
  const [fresh, setFresh] = useState("");
  const save = useSubmit(async () => {
    const add = [...chosen.filter((name) => !on.includes(name)), fresh.trim()].filter(Boolean);
    const remove = on.filter((name) => !chosen.includes(name));
    await forThoseLeft(watcherIds, (left) => call(ListService.method.changeLists, { watcherIds: left, add, remove }));
    onClose();
  });
  return (
    <Sheet title={listWords.title} onClose={onClose}>
      <Form onSubmit={save.run}>
        {lists.length > 0 && (
          <SomeOf
            label={listWords.on}
            options={lists.map(({ name }) => ({ value: name, label: name }))}
            values={chosen}
            onChange={setChosen}
          />
        )}
        <TextField label={listWords.fresh} maxLength={60} value={fresh} onInput={setFresh} />
        <FormProblem problem={save.problem} />
        <Button kind="primary" busy={save.busy}>
          {common.save}
        </Button>
      </Form>
    </Sheet>
  );
}

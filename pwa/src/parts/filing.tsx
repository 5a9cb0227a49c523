import { ListPlus } from "lucide";
import { useState } from "preact/hooks";
import { useQuery } from "../api/query";
import { ListService } from "../gen/tantalus/v1/lists_pb";
import { Button } from "../ui/button";
import { SomeOf, TextField } from "../ui/fields";
import { PresentField } from "./household";
import { chosenList } from "./list-filter";
import { listWords } from "./lists-sheet";

/** Whom a new watcher is a present for, and its lists, as the calls that add one take them. */
export interface Filing {
  presentFor: string[];
  lists: string[];
}

/** It starts on the list that the app is narrowed to, or it would be out of sight as soon as it was added. */
export function useFiling() {
  const known = useQuery(ListService.method.listLists, {}).data?.lists ?? [];
  const [presentFor, setPresentFor] = useState<string[]>([]);
  const [ticked, setTicked] = useState([chosenList.value].filter(Boolean));
  const [fresh, setFresh] = useState<string>();
  const chosen: Filing = { presentFor, lists: [...ticked, fresh?.trim() ?? ""].filter(Boolean) };
  const fields = (
    <>
      <PresentField values={presentFor} onChange={setPresentFor} />
      {known.length > 0 && (
        <SomeOf
          label={listWords.on}
          options={known.map(({ name }) => ({ value: name, label: name }))}
          values={ticked}
          onChange={setTicked}
        />
      )}
      {fresh === undefined ? (
        <Button kind="plain" icon={ListPlus} onClick={() => setFresh("")}>
          {listWords.onFresh}
        </Button>
      ) : (
        <TextField label={listWords.fresh} maxLength={60} value={fresh} onInput={setFresh} />
      )}
    </>
  );
  return { chosen, fields };
}

import { useState } from "preact/hooks";
import { screenNotes } from "./router";

/** State that is there again when Back returns to the screen, such as a list's filter. */
export function useKept<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const [notes] = useState(screenNotes);
  const [value, setValue] = useState(notes.has(name) ? (notes.get(name) as Value) : initial);
  notes.set(name, value);
  return [value, setValue];
}

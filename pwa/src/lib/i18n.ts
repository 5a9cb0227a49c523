import { computed } from "@preact/signals";
import { languageChoice } from "./preferences";

export const language = computed<"en" | "es">(() => {
  if (languageChoice.value !== "auto") return languageChoice.value;
  return navigator.languages.find((tag) => /^(en|es)\b/.test(tag))?.startsWith("es") ? "es" : "en";
});

/** The language with the device's own region, where they agree, for dates and numbers. */
export const locale = computed(
  () => navigator.languages.find((tag) => tag.startsWith(language.value)) ?? language.value,
);

type Text = string | ((...values: never[]) => string);
export type Phrase<Each extends Text = string> = readonly [english: Each, spanish: Each];

export function say<Each extends Text>(phrase: Phrase<Each>): Each {
  return phrase[language.value === "es" ? 1 : 0];
}

/** A screen's strings. Reading one while rendering makes the component follow the language. */
export function phrases<Table extends Record<string, Phrase<Text>>>(table: Table) {
  const getters = Object.entries(table).map(([key, phrase]) => [key, { get: () => say(phrase) }]);
  return Object.defineProperties({}, Object.fromEntries(getters)) as {
    readonly [Key in keyof Table]: Table[Key][number];
  };
}

export function counted(one: string, many: string) {
  return (count: number) => (count === 1 ? one : many).replace("#", count.toLocaleString(locale.value));
}

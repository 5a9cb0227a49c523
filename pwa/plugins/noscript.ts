import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

const SENTENCES = new URL("../src/gen/words/noscript.json", import.meta.url);

/** Without scripts the page cannot choose a language, so it says in every one that it needs them. */
export function noscript(): Plugin {
  return {
    name: "noscript",
    transformIndexHtml() {
      const sentences: Record<string, string> = JSON.parse(readFileSync(SENTENCES, "utf8"));
      const children = Object.entries(sentences).map(([lang, text]) => ({ tag: "p", attrs: { lang }, children: text }));
      return [{ tag: "noscript", injectTo: "body", children }];
    },
  };
}

import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";

const MODULES = new URL("../../node_modules/", import.meta.url);
const PACKAGE_NAME = /node_modules\/((?:@[^/]+\/)?[^/]+)/;

/** Writes licences.txt, with the terms of every package that has code or a font in the bundle. */
export function licences(): Plugin {
  return {
    name: "licences",
    generateBundle(_, bundle) {
      const sources = Object.values(bundle).flatMap((file) =>
        file.type === "chunk" ? file.moduleIds : file.originalFileNames,
      );
      const packages = [...new Set(sources.flatMap((path) => PACKAGE_NAME.exec(path)?.[1] ?? []))].sort();
      this.emitFile({ type: "asset", fileName: "licences.txt", source: packages.map(termsOf).join("\n\n") });
    },
  };
}

function termsOf(name: string): string {
  const folder = new URL(`${name}/`, MODULES);
  const { version, license } = JSON.parse(readFileSync(new URL("package.json", folder), "utf8"));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  const text = file ? readFileSync(new URL(file, folder), "utf8").trim() : "";
  return `== ${name} ${version}: ${license} ==\n${text}\n`;
}

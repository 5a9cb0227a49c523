import { effect } from "@preact/signals";
import { language } from "../lib/i18n";
import { theme } from "../lib/preferences";

const root = document.documentElement;

function tintStatusBar() {
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", getComputedStyle(root).backgroundColor);
}

export function followPreferences() {
  effect(() => {
    root.lang = language.value;
    root.dataset.theme = theme.value;
    tintStatusBar();
  });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", tintStatusBar);
}

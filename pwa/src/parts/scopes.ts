import { Scope } from "../gen/tantalus/v1/options_pb";
import { phrases } from "../lib/i18n";

export const scopeWords = phrases({
  may: ["What it may do", "Qué puede hacer"],
  read: ["View", "Ver"],
  write: ["Edit", "Editar"],
  admin: ["Administer", "Administrar"],
});

export function scopeName(scope: Scope): string {
  return scope === Scope.ADMIN ? scopeWords.admin : scope === Scope.WRITE ? scopeWords.write : scopeWords.read;
}

export function scopeOptions() {
  return [Scope.READ, Scope.WRITE, Scope.ADMIN].map((value) => ({ value, label: scopeName(value) }));
}

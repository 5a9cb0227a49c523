import { phrases } from "../../lib/i18n";

export const t = phrases({
  title: ["Import and export", "Importar y exportar"],
  export: ["Export everything watched", "Exportar todo lo vigilado"],
  exportDetail: ["One file, without history or secrets", "Un archivo, sin historial ni secretos"],
  import: ["Import a file", "Importar un archivo"],
  importDetail: ["Adds and updates; deletes nothing", "Añade y actualiza; no borra nada"],
  imported: [
    (added: number, updated: number) => `Added: ${added}. Updated: ${updated}.`,
    (added: number, updated: number) => `Añadidos: ${added}. Actualizados: ${updated}.`,
  ],
});

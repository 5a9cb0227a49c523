import { phrases } from "./i18n";

export const common = phrases({
  back: ["Back", "Atrás"],
  cancel: ["Cancel", "Cancelar"],
  close: ["Close", "Cerrar"],
  copy: ["Copy", "Copiar"],
  copied: ["Copied", "Copiado"],
  delete: ["Delete", "Eliminar"],
  loading: ["Loading", "Cargando"],
  more: ["Show more", "Mostrar más"],
  open: ["Open", "Abrir"],
  retry: ["Try again", "Reintentar"],
  save: ["Save", "Guardar"],
  saved: ["Saved", "Guardado"],
  seeAll: ["See all", "Ver todo"],
  undo: ["Undo", "Deshacer"],
  justNow: ["just now", "ahora mismo"],
  never: ["never", "nunca"],
  failed: ["That did not work", "No ha funcionado"],
  gone: ["This is no longer here", "Esto ya no está aquí"],
  offline: ["No connection to Tantalus", "Sin conexión con Tantalus"],
  unreachable: [
    "Tantalus cannot be reached. Check the connection and try again.",
    "No se puede conectar con Tantalus. Comprueba la conexión y vuelve a intentarlo.",
  ],
  adminOnly: ["Only an administrator's device can do this.", "Solo el dispositivo de un administrador puede hacerlo."],
});

import { counted, phrases } from "../../lib/i18n";

export const t = phrases({
  title: ["Add", "Añadir"],
  addShop: ["Add a shop", "Añadir una tienda"],
  link: ["Link to a product", "Enlace a un producto"],
  linkHint: ["One link or many. Text around them is fine.", "Un enlace o muchos. Da igual si hay texto alrededor."],
  noLink: ["There is no web link in this text yet.", "Aún no hay ningún enlace web en este texto."],
  paste: ["Paste a link", "Pegar un enlace"],
  noClipboard: [
    "The clipboard is closed to us. Paste into the field.",
    "No hay acceso al portapapeles. Pega en el campo.",
  ],
  watch: ["Watch it", "Vigilarlo"],
  watchAnyway: ["Watch it anyway", "Vigilarlo de todos modos"],
  unread: ["Tantalus could not read this page", "Tantalus no ha podido leer esta página"],
  noOffer: ["No product was found on this page.", "No se ha encontrado ningún producto en esta página."],
  listing: [
    "This page lists many products. For one of them, share its own page.",
    "Esta página lista muchos productos. Para vigilar uno, comparte su propia página.",
  ],
  added: ["Watching", "Vigilando"],
  known: ["Already watched", "Ya se vigilaba"],
  failed: ["Not added", "No añadido"],
  links: [counted("# link", "# links"), counted("# enlace", "# enlaces")],
  watchAll: [counted("Watch # link", "Watch all #"), counted("Vigilar # enlace", "Vigilar los #")],
  seeThem: ["See what is watched", "Ver lo que se vigila"],
  faster: ["Faster ways", "Formas más rápidas"],
  share: ["Share from any app", "Comparte desde cualquier app"],
  shareHow: [
    "On Android, install Tantalus and it appears in the share sheet.",
    "En Android, instala Tantalus y aparecerá en el menú de compartir.",
  ],
  bookmarklet: ["Use a bookmark", "Usa un marcador"],
  bookmarkletWhere: ["For computers and iPhones", "Para ordenadores y iPhone"],
  bookmarkletHow: [
    "Drag this button to the bookmarks bar, or save the text below as a bookmark's address. Open it on a product's page.",
    "Arrastra este botón a la barra de marcadores o guarda el texto de abajo como dirección de un marcador. Ábrelo en la página de un producto.",
  ],
  bookmarkName: ["Watch with Tantalus", "Vigilar con Tantalus"],
});

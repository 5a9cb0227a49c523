import { phrases } from "../../lib/i18n";

export const t = phrases({
  title: ["Answer the shop", "Responder a la tienda"],
  opening: ["Opening the shop's page in Tantalus's browser…", "Abriendo la tienda en el navegador de Tantalus…"],
  picture: [
    "The shop's page, live. Tap, swipe and type as usual.",
    "La página de la tienda, en directo. Toca, desliza y escribe como siempre.",
  ],
  type: ["Tap a field, then type here", "Toca un campo y escribe aquí"],
  send: ["Type it into the page", "Escribirlo en la página"],
  backspace: ["Backspace", "Borrar"],
  enter: ["Enter", "Intro"],
  done: ["Done", "Listo"],
  closed: ["The page has closed", "La página se ha cerrado"],
  closedWhy: ["It closes after five minutes without a touch.", "Se cierra tras cinco minutos sin tocarla."],
  reopen: ["Open it again", "Abrirla de nuevo"],
  solved: ["The shop lets us in again", "La tienda vuelve a dejarnos pasar"],
  checking: ["Checking the shop again", "Comprobando la tienda de nuevo"],
  unsolved: ["The page still cannot be read", "La página sigue sin poder leerse"],
});

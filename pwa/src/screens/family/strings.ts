import { phrases } from "../../lib/i18n";

export const t = phrases({
  title: ["Calendar and hub", "Calendario y centro"],
  calendar: ["Calendar", "Calendario"],
  calendarText: [
    "Subscribe to a link in your calendar app to see release and restock dates there.",
    "Suscríbete a un enlace en tu app de calendario para ver ahí los lanzamientos y las reposiciones.",
  ],
  shownOnce: [
    "Copy it now: it is shown only once. Anyone who has it can read the dates.",
    "Cópialo ahora: solo se muestra una vez. Quien lo tenga puede leer las fechas.",
  ],
  makeLink: ["Make a link", "Crear un enlace"],
  replaceLink: ["Replace the link", "Cambiar el enlace"],
  revokeLink: ["End the link", "Anular el enlace"],
  hub: ["Family hub", "Centro familiar"],
  noHub: ["None is set up. Tantalus needs none.", "No hay ninguno configurado. Tantalus no lo necesita."],
  answers: ["Answers", "Responde"],
  silent: ["No answer", "No responde"],
});

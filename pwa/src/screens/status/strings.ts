import { counted, phrases } from "../../lib/i18n";

export const t = phrases({
  title: ["Status", "Estado"],
  allWell: ["Tantalus is checking, and alerts have a way out.", "Tantalus está vigilando y los avisos tienen salida."],
  products: ["Products", "Productos"],
  pages: ["Pages", "Páginas"],
  problems: ["Problems", "Problemas"],
  version: ["Version", "Versión"],
  uptime: ["Running for", "En marcha"],
  checking: ["Check in the background", "Comprobar en segundo plano"],
  due: [
    counted("# check is due", "# checks are due"),
    counted("# comprobación pendiente", "# comprobaciones pendientes"),
  ],
  undelivered: ["Undelivered alerts", "Avisos sin entregar"],
  allDelivered: ["Nothing is waiting to be sent", "No hay nada pendiente de envío"],
  shops: ["Shops", "Tiendas"],
  pageCount: [counted("# page", "# pages"), counted("# página", "# páginas")],
  onTime: ["On time", "Al día"],
  overdue: ["Running late", "Con retraso"],
  cooling: ["Left alone", "En reposo"],
  resumes: [(when: string) => `resumes ${when}`, (when: string) => `se reanuda ${when}`],
});

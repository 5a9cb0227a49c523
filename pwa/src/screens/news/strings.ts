import { counted, phrases } from "../../lib/i18n";

export const t = phrases({
  title: ["What's new", "Novedades"],
  since: ["Since your last visit", "Desde tu última visita"],
  markRead: ["Mark read", "Marcar leído"],
  caughtUp: ["You are up to date", "Estás al día"],
  caughtUpDetail: ["New alerts appear here as they happen.", "Los avisos nuevos aparecen aquí al momento."],
  andMore: [counted("See # more", "See # more"), counted("Ver # más", "Ver # más")],
  history: ["All alerts", "Todos los avisos"],
  show: ["Show", "Mostrar"],
  alerts: ["Alerts", "Avisos"],
  unsent: ["Not sent", "Sin aviso"],
  nothing: ["Nothing yet", "Nada todavía"],
  deal: ["Deal", "Oferta"],
  needsYou: ["Needs you", "Te necesita"],
  buyable: ["Can be bought now", "Se puede comprar ya"],
  earlier: ["Earlier", "Anteriores"],
  welcome: ["What are you waiting for?", "¿Qué estás esperando?"],
  welcomeText: [
    "Tantalus watches shops for you, and tells you when something can be bought at a fair price.",
    "Tantalus vigila las tiendas por ti y te avisa cuando algo se puede comprar a un precio justo.",
  ],
  firstWatch: ["Watch your first product", "Vigila tu primer producto"],
  firstWatchDetail: ["Paste a link from any shop", "Pega un enlace de cualquier tienda"],
  firstChannel: ["Choose how to be told", "Elige cómo recibir los avisos"],
  firstChannelDetail: ["On this phone, by Telegram, e-mail and more", "En este móvil, por Telegram, correo y más"],
});

import { phrases } from "../../lib/i18n";

export const t = phrases({
  title: ["Settings", "Ajustes"],
  thisDevice: ["This device", "Este dispositivo"],
  look: ["Appearance", "Aspecto"],
  language: ["Language", "Idioma"],
  automatic: ["Automatic", "Automático"],
  light: ["Light", "Claro"],
  dark: ["Dark", "Oscuro"],
  install: ["Install the app", "Instalar la app"],
  installDetail: [
    "An icon of its own, and a place in the share sheet",
    "Su propio icono y un sitio en el menú de compartir",
  ],
  signOut: ["Unpair this device", "Desvincular este dispositivo"],
  signOutText: [
    "Its notifications stop, and it needs a new link to get back in.",
    "Dejará de recibir notificaciones y necesitará un enlace nuevo para volver a entrar.",
  ],
  signOutVerb: ["Unpair", "Desvincular"],
});

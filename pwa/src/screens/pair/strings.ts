import { phrases } from "../../lib/i18n";

export const t = phrases({
  tagline: ["Know when it can be bought, at a fair price.", "Entérate de cuándo se puede comprar, y a buen precio."],
  title: ["Pair this device", "Vincula este dispositivo"],
  how: [
    "Get a link under Settings on an administrator's device, or run this on the server:",
    "Consigue un enlace en los Ajustes del dispositivo de un administrador, o ejecuta esto en el servidor:",
  ],
  link: ["Pairing link", "Enlace de vinculación"],
  name: ["Name of this device", "Nombre de este dispositivo"],
  pair: ["Pair", "Vincular"],
  spent: [
    "This link is incomplete, has been used or has expired. Ask for a new one.",
    "Este enlace está incompleto, ya se ha usado o ha caducado. Pide uno nuevo.",
  ],
});

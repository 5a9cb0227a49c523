import { phrases } from "../../lib/i18n";

export const t = phrases({
  title: ["Devices and tokens", "Dispositivos y tokens"],
  devices: ["Devices", "Dispositivos"],
  thisOne: ["This one", "Este"],
  pair: ["Pair another device", "Vincular otro dispositivo"],
  scan: ["Scan this with the other device's camera.", "Escanéalo con la cámara del otro dispositivo."],
  qr: ["QR code of the pairing link", "Código QR del enlace de vinculación"],
  expires: [
    (when: string) => `It works once, and expires ${when}.`,
    (when: string) => `Sirve una vez y caduca ${when}.`,
  ],
  localOnly: [
    "This address works only on the server itself. Set the app's address under Connections.",
    "Esta dirección solo funciona en el propio servidor. Indica la dirección de la app en Conexiones.",
  ],
  tokens: ["Tokens", "Tokens"],
  tokensNote: ["For assistants, scripts and other apps.", "Para asistentes, scripts y otras aplicaciones."],
  newToken: ["New token", "Nuevo token"],
  holder: ["Who will use it", "Quién lo usará"],
  create: ["Create", "Crear"],
  shownOnce: ["Copy it now. It is never shown again.", "Cópialo ahora. No se volverá a mostrar."],
  used: [(when: string) => `last used: ${when}`, (when: string) => `último uso: ${when}`],
  revoke: ["Revoke", "Revocar"],
  revokeOne: [(name: string) => `Revoke ${name}`, (name: string) => `Revocar ${name}`],
  revokeText: ["It loses access at once.", "Perderá el acceso de inmediato."],
});

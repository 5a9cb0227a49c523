import { device } from "../api/session";
import { type Phrase, say } from "../lib/i18n";

const NAMES: Record<string, Phrase> = {
  telegram: ["Telegram", "Telegram"],
  email: ["E-mail", "Correo"],
  slack: ["Slack", "Slack"],
  openclaw: ["OpenClaw", "OpenClaw"],
  toast: ["Server's desktop", "Escritorio del servidor"],
  hub: ["The family's other apps", "Las otras apps de la familia"],
  "hub-notify": ["Family hub", "Centro familiar"],
};

const PUSH: Phrase = ["A device's notifications", "Notificaciones de un dispositivo"];

export function isPush(name: string): boolean {
  return name.startsWith("push_");
}

/** `detail` is the daemon's description of the channel, which alone names a push channel's device. */
export function channelName(name: string, detail = ""): string {
  if (name === device.value?.pushChannel) return device.value.name;
  if (isPush(name)) return /^Web Push to (.+)/.exec(detail)?.[1] ?? say(PUSH);
  const known = Object.hasOwn(NAMES, name) && NAMES[name];
  return known ? say(known) : name;
}

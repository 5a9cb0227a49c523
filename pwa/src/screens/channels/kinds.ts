import { BellRing, Hash, House, type IconNode, Mail, Monitor, Send, Smartphone, Webhook } from "lucide";
import { isPush } from "../../parts/channel-names";
import type { SettingField } from "../../parts/setting-fields";
import { t } from "./strings";

const ICONS = new Map([
  ["ntfy", BellRing],
  ["telegram", Send],
  ["email", Mail],
  ["slack", Hash],
  ["toast", Monitor],
  ["hub", House],
  ["hub-notify", House],
]);

export function iconOf(channel: string): IconNode {
  return ICONS.get(channel) ?? (isPush(channel) ? Smartphone : Webhook);
}

export function fieldsOf(channel: string): SettingField[] {
  switch (channel) {
    case "ntfy":
      return [
        { name: "notify.ntfy.server", label: t.server, kind: "address" },
        { name: "NTFY_TOPIC", label: t.topic, hint: t.topicHint },
        { name: "NTFY_TOKEN", label: t.accessToken, kind: "secret" },
      ];
    case "telegram":
      return [
        { name: "TELEGRAM_TOKEN", label: t.botToken, hint: t.botHint, kind: "secret" },
        { name: "TELEGRAM_CHAT_ID", label: t.chat },
      ];
    case "email":
      return [
        { name: "SMTP_HOST", label: t.server },
        { name: "SMTP_PORT", label: t.port, kind: "count" },
        { name: "SMTP_USER", label: t.user },
        { name: "SMTP_PASSWORD", label: t.password, kind: "secret" },
        { name: "SMTP_FROM", label: t.sender },
        { name: "SMTP_TO", label: t.recipients },
      ];
    case "slack":
      return [{ name: "SLACK_WEBHOOK_URL", label: t.webhook, kind: "secret" }];
    case "signed_webhook":
      return [
        { name: "WEBHOOK_URL", label: t.postTo, kind: "address" },
        { name: "WEBHOOK_SECRET", label: t.signingSecret, hint: t.signingSecretHint, kind: "secret" },
      ];
    case "openclaw":
      return [
        { name: "notify.openclaw.url", label: t.webhook, kind: "address" },
        { name: "OPENCLAW_TOKEN", label: t.hookToken, kind: "secret" },
        { name: "notify.openclaw.channel", label: t.chatApp, hint: "slack, telegram, whatsapp, signal…" },
        { name: "notify.openclaw.to", label: t.chat, hint: "channel:C0000000000" },
      ];
    default:
      return [];
  }
}

import { Check, Copy } from "lucide";
import { useState } from "preact/hooks";
import { common } from "../lib/strings";
import { IconButton } from "./button";

export function Copyable({ text }: { text: string }) {
  const [copied, setCopied] = useState("");
  const copy = () => navigator.clipboard.writeText(text).then(() => setCopied(text));
  const done = copied === text;
  return (
    <div class="copyable">
      <code>{text}</code>
      {/* Browsers have no clipboard outside a secure context. A tap on the text still selects it. */}
      {isSecureContext && (
        <IconButton icon={done ? Check : Copy} label={done ? common.copied : common.copy} onClick={copy} />
      )}
    </div>
  );
}

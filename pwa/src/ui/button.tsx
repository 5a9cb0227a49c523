import type { IconNode } from "lucide";
import type { ComponentChildren } from "preact";
import { isWebAddress } from "../lib/links";
import { Icon } from "./icon";
import { useLocked, useMayOpen } from "./rights";

interface Look {
  kind?: "primary" | "tinted" | "danger" | "plain";
  icon?: IconNode;
  children: ComponentChildren;
}

interface ButtonProps extends Look {
  /** Without it, the button submits its form. */
  onClick?: () => void;
  busy?: boolean;
  disabled?: boolean;
}

export function Button({ kind = "tinted", icon, children, onClick, busy, disabled }: ButtonProps) {
  if (useLocked()) return null;
  return (
    <button type={onClick ? "button" : "submit"} class={`button ${kind}`} onClick={onClick} disabled={busy || disabled}>
      {busy ? <span class="spinner" /> : icon && <Icon of={icon} />}
      {children}
    </button>
  );
}

export function LinkButton({ kind = "tinted", icon, children, to }: Look & { to: string }) {
  if (!useMayOpen(to)) return null;
  return (
    <a class={`button ${kind}`} href={`#${to}`}>
      {icon && <Icon of={icon} />}
      {children}
    </a>
  );
}

/** The only way out of the app. An address that is not http(s) gets no link. */
export function OutsideButton({ kind = "tinted", icon, children, url }: Look & { url: string }) {
  if (!isWebAddress(url)) return null;
  return (
    <a class={`button ${kind}`} href={url} target="_blank" rel="noreferrer">
      {icon && <Icon of={icon} />}
      {children}
    </a>
  );
}

export function IconLink({ icon, label, to }: { icon: IconNode; label: string; to: string }) {
  if (!useMayOpen(to)) return null;
  return (
    <a class="icon-button" href={`#${to}`} aria-label={label} title={label}>
      <Icon of={icon} size={22} />
    </a>
  );
}

interface IconButtonProps {
  icon: IconNode;
  label: string;
  onClick: () => void;
  busy?: boolean;
}

export function IconButton({ icon, label, onClick, busy }: IconButtonProps) {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} onClick={onClick} disabled={busy}>
      {busy ? <span class="spinner" /> : <Icon of={icon} size={22} />}
    </button>
  );
}

import { phrases } from "../lib/i18n";
import { Notice } from "../ui/feedback";

const t = phrases({
  title: ["This address has no HTTPS", "Esta dirección no tiene HTTPS"],
  why: [
    "Tantalus works here, but browsers allow installing, notifications and offline use only over HTTPS.",
    "Tantalus funciona aquí, pero los navegadores solo permiten instalarlo, notificar y usarlo sin conexión con HTTPS.",
  ],
  how: [
    "Put Tailscale or a reverse proxy such as Caddy in front of it. With Tailscale, run this on the server:",
    "Pon delante Tailscale o un proxy inverso como Caddy. Con Tailscale, ejecuta esto en el servidor:",
  ],
  afterwards: [
    "Then add the new name to TANTALUS_ALLOWED_HOSTS and pair again at that address.",
    "Después añade el nuevo nombre a TANTALUS_ALLOWED_HOSTS y vuelve a vincular en esa dirección.",
  ],
});

export function Insecure() {
  if (isSecureContext) return null;
  return (
    <Notice title={t.title}>
      <p>{t.why}</p>
      <p>{t.how}</p>
      <code>tailscale serve --bg {location.port || 5197}</code>
      <p>{t.afterwards}</p>
    </Notice>
  );
}

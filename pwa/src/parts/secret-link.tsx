import { useState } from "preact/hooks";
import { useAction } from "../api/action";
import { words } from "../lib/i18n";
import { appAddress } from "../lib/links";
import { Button } from "../ui/button";
import { ConfirmButton } from "../ui/confirm";
import { Copyable } from "../ui/copyable";

const t = words("app.secret_link");

interface SecretLinkProps {
  exists: boolean;
  /** What the link is for. */
  about: string;
  shownOnce: string;
  create: () => Promise<{ url: string }>;
  revoke: () => Promise<unknown>;
}

/** Makes, replaces and ends a link that opens one thing without a token. */
export function SecretLink({ exists, about, shownOnce, create, revoke }: SecretLinkProps) {
  const [link, setLink] = useState("");
  async function renew() {
    // The daemon may know itself only by a loopback address, which is not the one that this device reaches.
    const route = (await create()).url.split("/").slice(-2);
    setLink([appAddress(), ...route].join("/"));
  }
  const make = useAction(renew);
  return (
    <div class="card padded stack">
      <p>{link ? shownOnce : about}</p>
      {link ? (
        <Copyable text={link} />
      ) : exists ? (
        <ConfirmButton look="tinted" title={t.replace} text={t.replaceText} verb={t.replaceVerb} onConfirm={renew} />
      ) : (
        <Button kind="primary" busy={make.busy} onClick={make.run}>
          {t.make}
        </Button>
      )}
      {exists && (
        <ConfirmButton
          title={t.revoke}
          text={t.revokeText}
          verb={t.revokeVerb}
          onConfirm={() => revoke().then(() => setLink(""))}
        />
      )}
    </div>
  );
}

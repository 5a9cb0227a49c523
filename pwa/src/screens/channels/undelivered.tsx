// What becomes of the alerts that wait for a channel.
import { useState } from "preact/hooks";
import { call } from "../../api/client";
import { type GetNotifyStatusResponse, SystemService } from "../../gen/tantalus/v1/system_pb";
import { back } from "../../lib/router";
import { common } from "../../lib/strings";
import { channelName } from "../../parts/channel-names";
import { ConfirmButton } from "../../ui/confirm";
import { Notice } from "../../ui/feedback";
import { OneOf } from "../../ui/fields";
import { Editable } from "../../ui/rights";
import { toast } from "../../ui/toast";
import { t } from "./strings";

const { moveMessages, discardMessages, setChannel } = SystemService.method;
// No channel's name has a space.
const DISCARD = "discard them";
const KEEP = "keep them";

interface Props {
  name: string;
  status: GetNotifyStatusResponse;
}

function useChoice({ name, status: { channels } }: Props) {
  const others = Object.entries(channels)
    .filter(([other, { enabled }]) => enabled && other !== name && other !== "hub") // that one tells no person
    .sort(([a, one], [b, other]) => Number(Boolean(one.error)) - Number(Boolean(other.error)) || a.localeCompare(b))
    .map(([value, { detail }]) => ({ value, label: t.moveTo({ name: channelName(value, detail) }) }));
  const [picked, pick] = useState<string>();
  const chosen = picked ?? others[0]?.value ?? KEEP;
  async function carryOut(withWatchers: boolean) {
    if (chosen === DISCARD) {
      toast(t.discarded({ count: (await call(discardMessages, { channel: name, confirm: true })).discarded }));
    } else if (chosen !== KEEP) {
      const { moved, left } = await call(moveMessages, { channel: name, to: chosen, withWatchers });
      toast(left ? t.leftBehind({ count: left }) : t.moved({ count: moved }));
    }
  }
  const options = [
    ...(others.length ? others : [{ value: KEEP, label: t.keep }]),
    { value: DISCARD, label: t.discard },
  ];
  return { carryOut, choice: <OneOf label={t.whatBecomes} options={options} value={chosen} onChange={pick} /> };
}

export function Undelivered({ name, status }: Props) {
  const { carryOut, choice } = useChoice({ name, status });
  const count = status.undelivered[name];
  if (!count) return null;
  const channel = status.channels[name];
  const text = t.waiting({ count, name: channelName(name, channel?.detail) });
  return (
    <Notice tone={channel?.configured ? "neutral" : "warn"}>
      <p>{text}</p>
      <Editable needs="admin">
        <ConfirmButton
          look="tinted"
          kind="primary"
          title={t.moveOrDiscard}
          text={text}
          verb={t.goAhead}
          onConfirm={() => carryOut(!channel)}
        >
          {choice}
        </ConfirmButton>
      </Editable>
    </Notice>
  );
}

export function Remover({ name, status, parent }: Props & { parent: string }) {
  const { carryOut, choice } = useChoice({ name, status });
  const count = status.undelivered[name];
  async function remove() {
    if (count) await carryOut(true);
    await call(setChannel, { name, url: "" });
    back(parent);
  }
  const text = count ? `${t.removeText} ${t.waiting({ count, name })}` : t.removeText;
  return (
    <ConfirmButton title={t.remove} text={text} verb={common.delete} onConfirm={remove}>
      {count ? choice : null}
    </ConfirmButton>
  );
}

import { type IconNode, Pencil, Trash2 } from "lucide";
import { useState } from "preact/hooks";
import { useSubmit } from "../../api/action";
import { call } from "../../api/client";
import { device } from "../../api/session";
import type { Device } from "../../gen/tantalus/v1/app_pb";
import { SystemService, type Token } from "../../gen/tantalus/v1/system_pb";
import { dotted, relative } from "../../lib/format";
import { common } from "../../lib/strings";
import { useHousehold } from "../../parts/household";
import { scopeName, scopeOptions, scopeWords } from "../../parts/scopes";
import { Button, IconButton } from "../../ui/button";
import { useConfirm } from "../../ui/confirm";
import { Pill } from "../../ui/feedback";
import { Form, OneOf } from "../../ui/fields";
import { Badge } from "../../ui/icon";
import { FormProblem } from "../../ui/page";
import { Row } from "../../ui/rows";
import { Sheet } from "../../ui/sheet";
import { t } from "./strings";
import "./devices.css";

interface HolderProps {
  holder: Device | Token;
  icon: IconNode;
  revoke: () => Promise<unknown>;
}

/** A device or a token. This device cannot change itself here, so the app is never left without an administrator. */
export function HolderRow({ holder, icon, revoke }: HolderProps) {
  const { name } = holder;
  const { nameOf } = useHousehold();
  const [isChanging, setChanging] = useState(false);
  const revoking = useConfirm({ title: t.revokeOne({ name }), text: t.revokeText, verb: t.revoke, onConfirm: revoke });
  const controls = (
    <span class="holder-controls">
      <IconButton icon={Pencil} label={t.rightsOf({ name })} onClick={() => setChanging(true)} />
      <IconButton icon={Trash2} label={t.revokeOne({ name })} onClick={revoking.ask} />
    </span>
  );
  return (
    <>
      <Row
        start={<Badge icon={icon} tone="neutral" />}
        title={name}
        detail={dotted(nameOf(holder.personId), scopeName(holder.scope), t.used({ when: relative(holder.lastUsedTs) }))}
        end={holder.id === device.value?.id ? <Pill tone="accent">{t.thisOne}</Pill> : controls}
      />
      {(isChanging || revoking.question) && (
        <li>
          {isChanging && <Rights holder={holder} onClose={() => setChanging(false)} />}
          {revoking.question}
        </li>
      )}
    </>
  );
}

function Rights({ holder: { id, name, scope: before }, onClose }: { holder: Device | Token; onClose: () => void }) {
  const [scope, setScope] = useState(before);
  const save = useSubmit(() => call(SystemService.method.setTokenScope, { id, scope }).then(onClose));
  return (
    <Sheet title={t.rightsOf({ name })} onClose={onClose}>
      <Form onSubmit={save.run}>
        <OneOf label={scopeWords.may} segmented options={scopeOptions()} value={scope} onChange={setScope} />
        <p class="soft">{t.rightsNote}</p>
        <FormProblem problem={save.problem} />
        <Button kind="primary" busy={save.busy}>
          {common.save}
        </Button>
      </Form>
    </Sheet>
  );
}

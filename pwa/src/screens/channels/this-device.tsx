import { BellRing } from "lucide";
import { useSubmit } from "../../api/action";
import { canPush, startPush, stopPush } from "../../api/push";
import { canWrite, device } from "../../api/session";
import { Insecure } from "../../parts/insecure";
import { Notice } from "../../ui/feedback";
import { Badge } from "../../ui/icon";
import { FormProblem } from "../../ui/page";
import { Rows, SwitchRow } from "../../ui/rows";
import { t } from "./strings";

export function ThisDevice() {
  const change = useSubmit(async (on: boolean) => {
    if (!on) return stopPush();
    // Safari asks only as the direct result of a tap.
    if ((await Notification.requestPermission()) !== "granted") throw new Error(t.denied);
    await startPush().catch((error) => {
      throw error instanceof DOMException ? new Error(t.noService({ reason: error.message })) : error;
    });
  });
  const isOn = Boolean(device.value?.pushChannel);
  if (!canWrite() && !isOn) return null;
  if (!isSecureContext) return <Insecure />;
  if (!canPush) return <Notice tone="neutral">{t.noPush}</Notice>;
  return (
    <div class="stack">
      <Rows>
        <SwitchRow
          start={<Badge icon={BellRing} />}
          title={t.push}
          detail={t.pushDetail}
          on={isOn}
          disabled={change.busy}
          onChange={change.run}
        />
      </Rows>
      {isOn && Notification.permission === "denied" && <Notice>{t.denied}</Notice>}
      <FormProblem problem={change.problem} />
    </div>
  );
}

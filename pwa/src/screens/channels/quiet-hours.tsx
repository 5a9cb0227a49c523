import { Moon } from "lucide";
import { useState } from "preact/hooks";
import { common } from "../../lib/strings";
import { useSetting } from "../../parts/setting-fields";
import { Button } from "../../ui/button";
import { Form, TextField } from "../../ui/fields";
import { Badge } from "../../ui/icon";
import { Rows, SwitchRow } from "../../ui/rows";
import { t } from "./strings";

const NIGHT = "23:00-08:00";

/** `span` is the setting's value, such as "23:00-08:00". */
export function QuietHours({ span }: { span: string }) {
  const setting = useSetting();
  const [typed, setTyped] = useState<string>();
  const [from = "", until = ""] = (typed ?? span).split("-");
  const save = (value: string) => setting.run("notify.quiet_hours", value);
  function turn(on: boolean) {
    if (!on) setTyped(span); // so that switching them on again brings back the same hours
    save(on ? (typed ?? NIGHT) : "");
  }
  return (
    <Rows>
      <SwitchRow
        start={<Badge icon={Moon} />}
        title={t.quiet}
        detail={t.quietNote}
        on={Boolean(span)}
        onChange={turn}
      />
      {span && (
        <li>
          <Form class="card padded stack" onSubmit={() => save(`${from}-${until}`)}>
            <div class="pair">
              <TextField
                label={t.from}
                kind="time"
                required
                value={from}
                onInput={(time) => setTyped(`${time}-${until}`)}
              />
              <TextField
                label={t.until}
                kind="time"
                required
                value={until}
                onInput={(time) => setTyped(`${from}-${time}`)}
              />
            </div>
            {typed && typed !== span && (
              <Button kind="primary" busy={setting.busy}>
                {common.save}
              </Button>
            )}
          </Form>
        </li>
      )}
    </Rows>
  );
}

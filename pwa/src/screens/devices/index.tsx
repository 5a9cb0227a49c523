import { QrCode, Smartphone } from "lucide";
import { useState } from "preact/hooks";
import { call } from "../../api/client";
import { useQuery } from "../../api/query";
import { DeviceService } from "../../gen/tantalus/v1/app_pb";
import { Badge } from "../../ui/icon";
import { Loaded, Page } from "../../ui/page";
import { Row, Rows, Section } from "../../ui/rows";
import { HolderRow } from "./holder";
import { PairingSheet } from "./pairing-sheet";
import { t } from "./strings";
import { Tokens } from "./tokens";

export default function Devices() {
  const query = useQuery(DeviceService.method.listDevices, {});
  const [pairing, setPairing] = useState(false);
  return (
    <Page title={t.title} parent="/settings">
      <Loaded query={query}>
        {({ devices }) => (
          <>
            <Section title={t.devices}>
              <Rows>
                {devices.map((device) => (
                  <HolderRow
                    key={device.id}
                    holder={device}
                    icon={Smartphone}
                    revoke={() => call(DeviceService.method.revokeDevice, { id: device.id })}
                  />
                ))}
                <Row start={<Badge icon={QrCode} />} title={t.pair} onClick={() => setPairing(true)} />
              </Rows>
            </Section>
            <Tokens deviceIds={devices.map(({ id }) => id)} />
          </>
        )}
      </Loaded>
      {pairing && <PairingSheet onClose={() => setPairing(false)} />}
    </Page>
  );
}

import { create } from "@bufbuild/protobuf";
import { call } from "../api/client";
import {
  type Policies,
  PoliciesSchema,
  type WatcherConfig,
  WatcherConfigSchema,
  WatcherService,
} from "../gen/tantalus/v1/watchers_pb";

interface OwnEdits {
  name?: string;
  intervalMin?: number;
  discoveryIntervalH?: number;
  notes?: string;
}

export interface WatcherEdits extends OwnEdits {
  channels?: string[];
  policies?: Partial<Policies>;
}

/** The daemon replaces a config whole, so edits are laid over the config as it is now, not as the screen saw it. */
export async function changeConfig(watcherId: string, change: (config: WatcherConfig) => void, own: OwnEdits = {}) {
  const { detail } = await call(WatcherService.method.getWatcher, { watcherId });
  const config = detail?.watcher?.config ?? create(WatcherConfigSchema);
  change(config);
  await call(WatcherService.method.updateWatcher, { watcherId, config, ...own });
}

export function editWatcher(watcherId: string, { channels, policies, ...own }: WatcherEdits) {
  const change = (config: WatcherConfig) => {
    config.channels = channels ?? config.channels;
    config.policies = Object.assign(config.policies ?? create(PoliciesSchema), policies);
  };
  return changeConfig(watcherId, change, own);
}

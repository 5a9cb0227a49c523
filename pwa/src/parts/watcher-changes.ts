import { create } from "@bufbuild/protobuf";
import { call } from "../api/client";
import { type Policies, PoliciesSchema, WatcherConfigSchema, WatcherService } from "../gen/tantalus/v1/watchers_pb";

export interface WatcherEdits {
  name?: string;
  intervalMin?: number;
  notes?: string;
  channels?: string[];
  policies?: Partial<Policies>;
}

/** The daemon replaces a config whole, so edits are laid over the config as it is now, not as the screen saw it. */
export async function editWatcher(watcherId: string, { channels, policies, ...own }: WatcherEdits) {
  const { detail } = await call(WatcherService.method.getWatcher, { watcherId });
  const config = detail?.watcher?.config ?? create(WatcherConfigSchema);
  config.channels = channels ?? config.channels;
  config.policies = Object.assign(config.policies ?? create(PoliciesSchema), policies);
  await call(WatcherService.method.updateWatcher, { watcherId, config, ...own });
}

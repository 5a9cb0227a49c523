import { clone, create, type DescMessage, fromJson, type JsonObject, toJson } from "@bufbuild/protobuf";
import { call } from "../api/client";
import { type Target, TargetService } from "../gen/tantalus/v1/targets_pb";
import {
  type Policies,
  PoliciesSchema,
  type Watcher,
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

/** Sends only what differs from `shown`, so that what someone else has changed since then stays. */
export async function changeConfig(shown: Watcher, change: (config: WatcherConfig) => void, own: OwnEdits = {}) {
  const before = shown.config ?? create(WatcherConfigSchema);
  const after = clone(WatcherConfigSchema, before);
  change(after);
  const { given, clear } = difference(WatcherConfigSchema, asJson(before), asJson(after));
  const changed = Object.entries(own).filter(([name, value]) => value !== shown[name as keyof OwnEdits]);
  const config = fromJson(WatcherConfigSchema, given);
  await call(WatcherService.method.patchWatcher, {
    watcherId: shown.id,
    config,
    clear,
    ...Object.fromEntries(changed),
  });
}

function asJson(config: WatcherConfig): JsonObject {
  return toJson(WatcherConfigSchema, config, { useProtoFieldName: true }) as JsonObject;
}

function difference(schema: DescMessage, before: JsonObject, after: JsonObject) {
  const given: JsonObject = {};
  const clear: string[] = [];
  for (const field of schema.fields) {
    const [old, now] = [before[field.name], after[field.name]];
    if (JSON.stringify(old) === JSON.stringify(now)) continue;
    if (field.fieldKind === "message" && typeof now === "object") {
      const within = difference(field.message, (old ?? {}) as JsonObject, now as JsonObject);
      if (Object.keys(within.given).length) given[field.name] = within.given;
      clear.push(...within.clear.map((path) => `${field.name}.${path}`));
      continue;
    }
    // The daemon merges maps, so one that has lost a key is cleared first.
    if (old !== undefined && (now === undefined || field.fieldKind === "map")) clear.push(field.name);
    if (now !== undefined) given[field.name] = now;
  }
  return { given, clear };
}

export function editWatcher(shown: Watcher, { channels, policies, ...own }: WatcherEdits) {
  const change = (config: WatcherConfig) => {
    config.channels = channels ?? config.channels;
    config.policies = Object.assign(config.policies ?? create(PoliciesSchema), policies);
  };
  return changeConfig(shown, change, own);
}

/** A shop's own limit outranks the product's, so a new limit for a product with one shop must take its place. */
export async function dropOwnLimit(shop: Target | undefined) {
  if (shop?.priceThreshold) {
    await call(TargetService.method.updateTarget, { targetId: shop.id, clear: ["price_threshold"] });
  }
}

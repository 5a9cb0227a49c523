import { DeviceService, type GetDeviceResponse } from "../gen/tantalus/v1/app_pb";
import { remembered } from "../lib/preferences";
import { call } from "./client";
import { refresh } from "./query";

const { getDevice, subscribePush, unsubscribePush } = DeviceService.method;
const wanted = remembered("push", ["no", "yes"]);

export const canPush = "PushManager" in window && "Notification" in window && isSecureContext;

export async function startPush() {
  const { pushKey } = await call(getDevice, {});
  const { pushManager } = await navigator.serviceWorker.ready;
  // One that is left over may be dead, or made for another daemon's key.
  await (await pushManager.getSubscription())?.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: pushKey.slice() });
  const key = (name: PushEncryptionKeyName) => new Uint8Array(subscription.getKey(name) ?? []);
  await call(subscribePush, { endpoint: subscription.endpoint, p256dh: key("p256dh"), auth: key("auth") });
  wanted.value = "yes";
}

export async function stopPush() {
  await call(unsubscribePush, {});
  wanted.value = "no";
  await (await (await navigator.serviceWorker.ready).pushManager.getSubscription())?.unsubscribe();
}

/** Push services expire subscriptions, and the daemon then drops them. Alerts that waited follow the new one. */
export async function renewPush({ device }: GetDeviceResponse) {
  if (wanted.value === "no" || !canPush || Notification.permission !== "granted") return;
  const { pushManager } = await navigator.serviceWorker.ready;
  if (device?.pushChannel && (await pushManager.getSubscription())) return;
  // The Alerts screen shows the switch as off for as long as this fails.
  await startPush().then(refresh, () => undefined);
}

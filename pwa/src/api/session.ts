import { signal } from "@preact/signals";
import type { Device } from "../gen/tantalus/v1/app_pb";
import { Scope } from "../gen/tantalus/v1/options_pb";

/** This device, as the daemon knows it. Screens are shown only once it is set. */
export const device = signal<Device | undefined>(undefined);

export function isAdmin(): boolean {
  return device.value?.scope === Scope.ADMIN;
}

export function canWrite(): boolean {
  return isAdmin() || device.value?.scope === Scope.WRITE;
}

export type Right = "write" | "admin";

/** Without a right named, any device may. */
export function may(right?: Right): boolean {
  return !right || (right === "admin" ? isAdmin() : canWrite());
}

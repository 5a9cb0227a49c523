// A device is shown no control that it may not use. The controls in this folder see to that themselves.
import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { may, type Right } from "../api/session";

const Locked = createContext(false);

/** Without the right, the fields and switches inside show their values as text, and the buttons are left out. */
export function Editable({ needs = "write", children }: { needs?: Right; children: ComponentChildren }) {
  return <Locked.Provider value={!may(needs)}>{children}</Locked.Provider>;
}

export function useLocked(): boolean {
  return useContext(Locked);
}

/** Whether this device may open an address of the app. A link to one that it may not is left out. */
export const MayOpen = createContext<(address: string) => boolean>(() => true);

export function useMayOpen(address?: string): boolean {
  const mayOpen = useContext(MayOpen);
  return !address || mayOpen(address);
}

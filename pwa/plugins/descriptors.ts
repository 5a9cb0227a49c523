import type { Plugin } from "vite";

/** The generated client holds the contract in base64, which hides its many repeated names from gzip. */
export function descriptors(): Plugin {
  const asBytes = (_: string, base64: string) => `fileDesc(/*@__PURE__*/ btoa(${JSON.stringify(atob(base64))})`;
  return {
    name: "descriptors",
    enforce: "pre",
    transform: (code, id) => (id.endsWith("_pb.ts") ? code.replace(/fileDesc\("([^"]+)"/, asBytes) : null),
  };
}

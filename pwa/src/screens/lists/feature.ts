import type { Feature } from "../../shell/feature";

export default {
  screens: [{ path: "/lists", load: () => import("."), under: "/watching" }],
  sections: { standing: () => import("./claim"), watcher: () => import("./of-watcher") },
} satisfies Feature;

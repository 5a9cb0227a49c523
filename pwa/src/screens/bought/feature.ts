import type { Feature } from "../../shell/feature";

export default {
  screens: [{ path: "/bought", load: () => import("."), under: "/watching" }],
  sections: {
    standing: () => import("./purchase"),
    watcher: () => import("./of-watcher"),
    event: () => import("./of-event"),
  },
} satisfies Feature;

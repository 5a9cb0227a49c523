import { Radar } from "lucide";
import type { Feature } from "../../shell/feature";

export default {
  screens: [
    {
      path: "/radar",
      load: () => import("."),
      entry: {
        place: "explore",
        order: 20,
        country: "ES",
        icon: Radar,
        label: "app.radar.inExplore",
        detail: "app.radar.inExploreDetail",
      },
    },
    { path: "/radar/new", needs: "write", load: () => import("./settings") },
    { path: "/radar/release/:id", load: () => import("./release") },
    { path: "/radar/settings/:id", needs: "write", load: () => import("./settings") },
  ],
  sections: {
    news: () => import("./coming"),
    product: () => import("./of-watcher"),
    add: () => import("./invitation"),
  },
} satisfies Feature;

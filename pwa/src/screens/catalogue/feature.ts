import { BadgePercent } from "lucide";
import { WatcherMode } from "../../gen/tantalus/v1/watchers_pb";
import type { Feature } from "../../shell/feature";

export default {
  screens: [
    {
      path: "/deals",
      load: () => import("."),
      entry: {
        place: "explore",
        order: 25,
        country: "US",
        icon: BadgePercent,
        label: "app.catalogue.inExplore",
        detail: "app.catalogue.inExploreDetail",
      },
    },
    { path: "/deals/new", needs: "write", load: () => import("./form") },
    { path: "/deals/:id/edit", needs: "write", load: () => import("./form") },
    { path: "/deals/item/:id", load: () => import("./item") },
  ],
  sections: { add: () => import("./invitation"), event: () => import("./of-event") },
  watcherView: {
    mode: WatcherMode.CATALOGUE,
    icon: BadgePercent,
    label: "app.catalogue.watcherKind",
    load: () => import("./watcher"),
  },
} satisfies Feature;

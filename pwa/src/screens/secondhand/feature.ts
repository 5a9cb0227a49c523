import { Recycle, Store } from "lucide";
import { WatcherMode } from "../../gen/tantalus/v1/watchers_pb";
import type { Feature } from "../../shell/feature";

const label = "app.secondhand.inExplore";

export default {
  screens: [
    {
      path: "/finds",
      load: () => import("."),
      entry: {
        place: "explore",
        order: 10,
        icon: Recycle,
        label,
        detail: "app.secondhand.inExploreDetail",
      },
    },
    {
      path: "/settings/marketplaces",
      load: () => import("./marketplaces"),
      entry: {
        place: "settings",
        order: 45,
        icon: Store,
        label: "app.secondhand.markets",
        detail: "app.secondhand.marketsDetail",
      },
    },
    { path: "/finds/search", needs: "write", load: () => import("./search") },
    { path: "/finds/watch", needs: "write", load: () => import("./watch") },
    { path: "/finds/watch/:id", needs: "write", load: () => import("./watch") },
  ],
  sections: {
    news: () => import("./best"),
    add: () => import("./invitation"),
    event: () => import("./alerted"),
  },
  watcherView: { mode: WatcherMode.SECONDHAND, icon: Recycle, label, load: () => import("./watcher") },
} satisfies Feature;

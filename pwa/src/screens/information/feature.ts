import { Newspaper } from "lucide";
import { WatcherMode } from "../../gen/tantalus/v1/watchers_pb";
import type { Feature } from "../../shell/feature";

export default {
  screens: [
    {
      path: "/stories",
      load: () => import("."),
      entry: {
        place: "explore",
        order: 30,
        icon: Newspaper,
        label: "app.information.inExplore",
        detail: "app.information.inExploreDetail",
      },
    },
    { path: "/stories/new", needs: "write", load: () => import("./form") },
    { path: "/stories/:id/edit", needs: "write", load: () => import("./form") },
  ],
  watcherView: {
    mode: WatcherMode.INFORMATION,
    icon: Newspaper,
    label: "app.information.watcherKind",
    load: () => import("./watcher"),
  },
} satisfies Feature;

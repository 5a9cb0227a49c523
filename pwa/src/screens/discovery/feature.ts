import { Globe, Telescope } from "lucide";
import type { Feature } from "../../shell/feature";

export default {
  screens: [
    {
      path: "/candidates",
      load: () => import("."),
      entry: {
        place: "explore",
        order: 40,
        icon: Telescope,
        label: "app.discovery.inExplore",
        detail: "app.discovery.inExploreDetail",
      },
    },
    { path: "/product/:id/discovery", needs: "write", load: () => import("./form"), under: "/watching" },
    {
      path: "/settings/search",
      needs: "admin",
      load: () => import("./engines"),
      entry: {
        place: "settings",
        order: 55,
        icon: Globe,
        label: "app.discovery.inSettings",
        detail: "app.discovery.inSettingsDetail",
      },
    },
  ],
  sections: { product: () => import("./of-product"), event: () => import("./of-event") },
} satisfies Feature;

import { Scale } from "lucide";
import type { Feature } from "../../shell/feature";

export default {
  screens: [
    {
      path: "/best-buy",
      load: () => import("."),
      entry: {
        place: "explore",
        order: 15,
        icon: Scale,
        label: "app.shopper.inExplore",
        detail: "app.shopper.inExploreDetail",
      },
    },
    { path: "/best-buy/:id", load: () => import("./task") },
    {
      path: "/settings/best-buy",
      needs: "admin",
      load: () => import("./settings"),
      entry: {
        place: "settings",
        order: 38,
        icon: Scale,
        label: "app.shopper.inSettings",
        detail: "app.shopper.inSettingsDetail",
      },
    },
  ],
} satisfies Feature;

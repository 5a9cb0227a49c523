import { Rss } from "lucide";
import type { Feature } from "../../shell/feature";

export default {
  screens: [
    {
      path: "/settings/machines",
      needs: "admin",
      load: () => import("."),
      entry: {
        place: "settings",
        order: 62,
        icon: Rss,
        label: "app.machines.inSettings",
        detail: "app.machines.inSettingsDetail",
      },
    },
  ],
} satisfies Feature;

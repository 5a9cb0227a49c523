import { Plug } from "lucide";
import type { Feature } from "../../shell/feature";

export default {
  screens: [
    {
      path: "/settings/connections",
      needs: "admin",
      load: () => import("."),
      entry: {
        place: "settings",
        order: 30,
        icon: Plug,
        label: "app.connections.inSettings",
        detail: "app.connections.inSettingsDetail",
      },
    },
  ],
} satisfies Feature;

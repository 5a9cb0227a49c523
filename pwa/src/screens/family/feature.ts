import { House } from "lucide";
import type { Feature } from "../../shell/feature";

export default {
  screens: [
    {
      path: "/settings/family",
      needs: "admin",
      load: () => import("."),
      entry: {
        place: "settings",
        order: 60,
        icon: House,
        label: "app.family.inSettings",
        detail: "app.family.inSettingsDetail",
      },
    },
  ],
} satisfies Feature;

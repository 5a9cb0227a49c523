import { Smartphone } from "lucide";
import type { Feature } from "../../shell/feature";

export default {
  screens: [
    {
      path: "/settings/devices",
      needs: "admin",
      load: () => import("."),
      entry: {
        place: "settings",
        order: 20,
        icon: Smartphone,
        label: "app.devices.inSettings",
        detail: "app.devices.inSettingsDetail",
      },
    },
  ],
} satisfies Feature;

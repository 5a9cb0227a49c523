import { Stethoscope } from "lucide";
import type { Feature } from "../../shell/feature";

export default {
  screens: [
    {
      path: "/settings/sources",
      needs: "write",
      load: () => import("."),
      entry: {
        place: "settings",
        order: 92,
        icon: Stethoscope,
        label: "app.diagnosis.title",
        detail: "app.diagnosis.inSettingsDetail",
      },
    },
  ],
} satisfies Feature;

import { Activity } from "lucide";
import type { Feature } from "../../shell/feature";

export default {
  screens: [
    {
      path: "/settings/status",
      load: () => import("."),
      entry: {
        place: "settings",
        order: 90,
        icon: Activity,
        label: ["Status", "Estado"],
        detail: ["Checks, shops, undelivered alerts", "Comprobaciones, tiendas, avisos sin entregar"],
      },
    },
  ],
} satisfies Feature;

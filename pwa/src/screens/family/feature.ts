import { House } from "lucide";
import type { Feature } from "../../shell/feature";

export default {
  screens: [
    {
      path: "/settings/family",
      load: () => import("."),
      entry: {
        place: "settings",
        order: 60,
        icon: House,
        label: ["Calendar and family hub", "Calendario y centro familiar"],
        detail: ["Dates in your calendar app", "Las fechas en tu app de calendario"],
        adminOnly: true,
      },
    },
  ],
} satisfies Feature;

import { Bell } from "lucide";
import type { Feature } from "../../shell/feature";

export default {
  screens: [
    {
      path: "/settings/alerts",
      load: () => import("."),
      entry: {
        place: "settings",
        order: 10,
        icon: Bell,
        label: ["Alerts", "Avisos"],
        detail: ["Notifications, channels, quiet hours", "Notificaciones, canales, horas de silencio"],
      },
    },
    { path: "/settings/alerts/:id", load: () => import("./channel") },
  ],
} satisfies Feature;

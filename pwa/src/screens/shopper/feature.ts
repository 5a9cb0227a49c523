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
        label: ["Best buy", "Mejor compra"],
        detail: ["The cheapest per kilo, wash or gigabyte", "Lo más barato por kilo, lavado o gigabyte"],
      },
    },
    { path: "/best-buy/:id", load: () => import("./task") },
    {
      path: "/settings/best-buy",
      load: () => import("./settings"),
      entry: {
        place: "settings",
        order: 38,
        icon: Scale,
        label: ["Best buy", "Mejor compra"],
        detail: ["Which Amazon, and optional paid sources", "Qué Amazon, y fuentes de pago opcionales"],
        adminOnly: true,
      },
    },
  ],
} satisfies Feature;

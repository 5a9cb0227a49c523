import { PackageOpen } from "lucide";
import type { Feature } from "../../shell/feature";

export default {
  screens: [
    {
      path: "/presets",
      load: () => import("."),
      entry: {
        place: "explore",
        order: 90,
        icon: PackageOpen,
        label: ["Ready-made", "Plantillas"],
        detail: ["Watchers that are one tap from running", "Vigilancias listas para empezar con un toque"],
      },
    },
  ],
} satisfies Feature;

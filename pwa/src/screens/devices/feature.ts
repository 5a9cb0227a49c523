import { Smartphone } from "lucide";
import type { Feature } from "../../shell/feature";

export default {
  screens: [
    {
      path: "/settings/devices",
      load: () => import("."),
      entry: {
        place: "settings",
        order: 20,
        icon: Smartphone,
        label: ["Devices and tokens", "Dispositivos y tokens"],
        detail: ["Pair the family's phones", "Vincula los móviles de la familia"],
        adminOnly: true,
      },
    },
  ],
} satisfies Feature;

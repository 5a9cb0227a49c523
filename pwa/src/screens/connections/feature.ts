import { Plug } from "lucide";
import type { Feature } from "../../shell/feature";

export default {
  screens: [
    {
      path: "/settings/connections",
      load: () => import("."),
      entry: {
        place: "settings",
        order: 30,
        icon: Plug,
        label: ["Connections", "Conexiones"],
        detail: ["The app's address, a language model", "La dirección de la app, un modelo de lenguaje"],
        adminOnly: true,
      },
    },
  ],
} satisfies Feature;

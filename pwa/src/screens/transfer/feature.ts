import { ArrowDownUp } from "lucide";
import type { Feature } from "../../shell/feature";

export default {
  screens: [
    {
      path: "/settings/transfer",
      load: () => import("."),
      entry: {
        place: "settings",
        order: 80,
        icon: ArrowDownUp,
        label: ["Import and export", "Importar y exportar"],
        detail: ["Everything watched, in one file", "Todo lo vigilado, en un archivo"],
      },
    },
  ],
} satisfies Feature;

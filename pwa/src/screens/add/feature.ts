import { CirclePlus } from "lucide";
import type { Feature } from "../../shell/feature";

export default {
  screens: [
    {
      path: "/add",
      needs: "write",
      load: () => import("."),
      entry: { place: "tabs", order: 3, icon: CirclePlus, label: "app.add.tab" },
    },
  ],
} satisfies Feature;

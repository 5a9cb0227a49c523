import { Globe, Telescope } from "lucide";
import type { Feature } from "../../shell/feature";

export default {
  screens: [
    {
      path: "/candidates",
      load: () => import("."),
      entry: {
        place: "explore",
        order: 40,
        icon: Telescope,
        label: ["More shops", "Más tiendas"],
        detail: ["Pages found on the web for what you watch", "Páginas encontradas en la web para lo que vigilas"],
      },
    },
    { path: "/product/:id/discovery", load: () => import("./form"), under: "/watching" },
    {
      path: "/settings/search",
      load: () => import("./engines"),
      entry: {
        place: "settings",
        order: 55,
        icon: Globe,
        label: ["Web search", "Búsqueda web"],
        detail: ["The engines for news and more shops", "Los buscadores de noticias y de más tiendas"],
        adminOnly: true,
      },
    },
  ],
  sections: { product: () => import("./of-product") },
} satisfies Feature;

import type { Feature } from "../../shell/feature";

export default {
  screens: [{ path: "/product/:id/edit", load: () => import("."), under: "/watching" }],
} satisfies Feature;

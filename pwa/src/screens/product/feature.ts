import type { Feature } from "../../shell/feature";

export default {
  screens: [{ path: "/product/:id", load: () => import("."), under: "/watching" }],
} satisfies Feature;

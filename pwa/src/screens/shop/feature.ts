import type { Feature } from "../../shell/feature";

export default {
  screens: [{ path: "/shop/:id", load: () => import("."), under: "/watching" }],
} satisfies Feature;

import type { Feature } from "../../shell/feature";

export default {
  screens: [{ path: "/resolve/:id", load: () => import("."), under: "/watching" }],
} satisfies Feature;

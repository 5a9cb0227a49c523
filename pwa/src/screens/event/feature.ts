import type { Feature } from "../../shell/feature";

export default {
  screens: [{ path: "/event/:id", load: () => import("."), under: "/" }],
} satisfies Feature;

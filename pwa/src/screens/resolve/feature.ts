import type { Feature } from "../../shell/feature";

export default {
  screens: [{ path: "/resolve/:id", needs: "admin", load: () => import("."), under: "/watching" }],
} satisfies Feature;

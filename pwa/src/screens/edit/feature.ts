import type { Feature } from "../../shell/feature";

export default {
  screens: [{ path: "/product/:id/edit", needs: "write", load: () => import("."), under: "/watching" }],
} satisfies Feature;

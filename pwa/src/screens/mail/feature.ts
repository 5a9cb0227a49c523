import { Mail } from "lucide";
import type { Feature } from "../../shell/feature";

export default {
  screens: [
    {
      path: "/mail",
      load: () => import("."),
      entry: {
        place: "explore",
        order: 35,
        icon: Mail,
        label: "app.mail.inExplore",
        detail: "app.mail.inExploreDetail",
      },
    },
    { path: "/mail/wishes", load: () => import("./wishes") },
    {
      path: "/settings/mailbox",
      needs: "admin",
      load: () => import("./account"),
      entry: {
        place: "settings",
        order: 50,
        icon: Mail,
        label: "app.mail.inSettings",
        detail: "app.mail.inSettingsDetail",
      },
    },
  ],
} satisfies Feature;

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
        label: ["Mail", "Correo"],
        detail: ["The stores' sales, and who fills the mailbox", "Las ofertas de las tiendas y quién llena el buzón"],
      },
    },
    { path: "/mail/wishes", load: () => import("./wishes") },
    {
      path: "/settings/mailbox",
      load: () => import("./account"),
      entry: {
        place: "settings",
        order: 50,
        icon: Mail,
        label: ["Mailbox", "Buzón"],
        detail: ["Where the stores' mail is read", "Dónde se lee el correo de las tiendas"],
        adminOnly: true,
      },
    },
  ],
} satisfies Feature;

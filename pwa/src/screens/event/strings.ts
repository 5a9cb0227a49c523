import { phrases } from "../../lib/i18n";

export const t = phrases({
  title: ["Alert", "Aviso"],
  toShop: ["Go to the shop", "Ir a la tienda"],
  toPage: ["Open the page", "Abrir la página"],
  watcher: ["See what is watched", "Ver lo que se vigila"],
  help: ["Put it right", "Arreglarlo"],
  product: ["See the product", "Ver el producto"],
  wrong: ["Wrong price?", "¿Precio incorrecto?"],
  dismiss: ["Dismiss this alert", "Descartar este aviso"],
  limit: ["Your limit", "Tu límite"],
  lowestMonth: ["30-day low before", "Mínimo previo, 30 días"],
  lowestEver: ["Lowest before", "Mínimo previo"],
  expected: ["Expected", "Fecha prevista"],
  pending: [
    "Tantalus checks a second time before it tells anyone.",
    "Tantalus lo comprueba una segunda vez antes de avisar.",
  ],
  delivery: ["Delivery", "Envío del aviso"],
});

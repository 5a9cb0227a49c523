import { phrases } from "../../lib/i18n";

export const t = phrases({
  title: ["Shop", "Tienda"],
  check: ["Check now", "Comprobar ahora"],
  toShop: ["Go to the shop", "Ir a la tienda"],
  read: ["Last read", "Última lectura"],
  next: ["Next check", "Próxima vez"],
  seller: ["Sold by", "Vendido por"],
  shipping: ["Delivery", "Envío"],
  wrongPrice: ["Wrong price?", "¿Precio incorrecto?"],
  wrongStock: ["Wrong stock?", "¿Stock incorrecto?"],
  pick: [
    "Pick the right one. Tantalus will look there on all of this shop's pages.",
    "Elige el correcto. Tantalus mirará ahí en todas las páginas de esta tienda.",
  ],
  noCandidates: ["The page shows nothing to choose from.", "La página no muestra nada entre lo que elegir."],
  inUse: ["In use", "En uso"],
  corrected: ["Corrected", "Corregido"],
  uncorrect: ["Let Tantalus decide again", "Que Tantalus vuelva a decidir"],
  readings: ["Readings", "Lecturas"],
  readingsNote: [
    "A reading is kept each time the page changes.",
    "Se guarda una lectura cada vez que la página cambia.",
  ],
  options: ["At this shop", "En esta tienda"],
  watching: ["Keep checking", "Seguir comprobando"],
  productPaused: ["The whole product is paused", "Todo el producto está en pausa"],
  fromLink: ["As in the link", "La del enlace"],
  noVariants: ["This page offers no choice of size or colour.", "Esta página no permite elegir talla ni color."],
  ownLimit: ["Own limit", "Límite propio"],
  sharedLimit: ["Follows the product's", "Sigue el del producto"],
  remove: ["Remove this shop", "Quitar esta tienda"],
  removeText: [
    "Its price history goes with it. This cannot be undone.",
    "Se borra también su historial de precios. No se puede deshacer.",
  ],
});

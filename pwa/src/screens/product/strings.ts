import { phrases } from "../../lib/i18n";

export const t = phrases({
  title: ["Product", "Producto"],
  edit: ["Edit", "Editar"],
  toShop: ["To the shop", "A la tienda"],
  setLimit: ["Set a limit", "Poner límite"],
  limitIs: [(price: string) => `Limit ${price}`, (price: string) => `Límite ${price}`],
  paused: ["Paused", "En pausa"],
  pausedText: [
    "Nothing is being checked, so these prices may be old.",
    "No se comprueba nada, así que los precios pueden ser antiguos.",
  ],
  bought: ["Bought", "Comprado"],
  shops: ["Shops", "Tiendas"],
  addShop: ["Add a shop", "Añadir una tienda"],
  notRead: ["not read yet", "aún sin leer"],
  history: ["Price history", "Historial de precios"],
  range: ["Period", "Periodo"],
  week: ["Week", "Semana"],
  month: ["Month", "Mes"],
  quarter: ["3 months", "3 meses"],
  year: ["Year", "Año"],
  all: ["All", "Todo"],
  shown: ["Prices of", "Precios de"],
  cheapest: ["The cheapest shop", "La tienda más barata"],
  lowestMonth: ["Lowest in 30 days", "Mínimo en 30 días"],
  lowestEver: ["Lowest ever", "Mínimo histórico"],
  falseDiscount: ["This discount is not a new low", "Este descuento no es una bajada real"],
  falseDiscountText: [
    (shop: string, was: string, low: string) =>
      `${shop} shows it as reduced from ${was}, but it sold for ${low} in the last 30 days.`,
    (shop: string, was: string, low: string) =>
      `${shop} lo anuncia rebajado desde ${was}, pero costó ${low} en los últimos 30 días.`,
  ],
  twin: ["You watch the same product elsewhere", "Vigilas el mismo producto en otra parte"],
  twinText: [
    (name: string) => `“${name}” has the same barcode. Join them to compare the shops here.`,
    (name: string) => `«${name}» tiene el mismo código de barras. Únelos para comparar aquí las tiendas.`,
  ],
  join: ["Join them", "Unirlos"],
  joinText: [
    (name: string) =>
      `The shops and history of “${name}” move here, under this product's rules. This cannot be undone.`,
    (name: string) =>
      `Las tiendas y el historial de «${name}» pasan aquí, con las reglas de este producto. No se puede deshacer.`,
  ],
  csv: ["Export CSV", "Exportar CSV"],
  alerts: ["Alerts", "Avisos"],
  notes: ["Notes", "Notas"],
});

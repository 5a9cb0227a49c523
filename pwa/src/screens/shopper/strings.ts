import { Metric } from "../../gen/tantalus/v1/shopper_pb";
import { counted, type Phrase, phrases } from "../../lib/i18n";

export const t = phrases({
  title: ["Best buy", "Mejor compra"],
  what: ["What do you want to buy?", "¿Qué quieres comprar?"],
  example: ["ph minus piscina, micro sd, detergente…", "ph minus piscina, micro sd, detergente…"],
  whatHint: [
    "In the shop's language. It is compared by unit price, and only what is in stock can win.",
    "Se compara por precio unitario, y solo puede ganar lo que está a la venta.",
  ],
  find: ["Find the best buy", "Buscar la mejor compra"],
  more: ["Other shops and options", "Otras tiendas y opciones"],
  shops: ["Other shops' search pages", "Búsquedas de otras tiendas"],
  shopsHint: [
    "Search there, and paste the addresses, one on each line.",
    "Busca allí y pega las direcciones, una por línea.",
  ],
  sweep: ["Also search with", "Buscar también con"],
  sweepHint: ["With commas between: 1tb, 512gb a2", "Separado por comas: 1tb, 512gb a2"],
  compare: ["Compare", "Comparar"],
  withAmazon: ["Search Amazon", "Buscar en Amazon"],
  open: ["Today's comparisons", "Comparativas de hoy"],
  openNote: ["Each is kept for a day.", "Cada una se guarda un día."],
  found: [counted("# product", "# products"), counted("# producto", "# productos")],
  decide: ["Decide now", "Decidir ya"],
  blocked: ["The shop did not let us see everything", "La tienda no nos ha dejado verlo todo"],
  partial: ["Not everything could be checked", "No se ha podido comprobar todo"],
  failed: ["The search did not finish", "La búsqueda no ha terminado"],
  nothing: ["Nothing to recommend", "Nada que recomendar"],
  nothingText: ["Try other words, or another answer.", "Prueba con otras palabras u otra respuesta."],
  top: ["The best that can be bought", "Lo mejor que hay a la venta"],
  winner: ["Best buy", "Mejor compra"],
  place: [(place: number) => `No. ${place}`, (place: number) => `N.º ${place}`],
  soldBy: [(seller: string) => `Sold by ${seller}`, (seller: string) => `Vendido por ${seller}`],
  delivery: [(cost: string) => `+ ${cost} delivery`, (cost: string) => `+ ${cost} de envío`],
  toShop: ["To the shop", "A la tienda"],
  details: ["Details", "Detalles"],
  watchUnder: [(limit: string) => `Alert me under ${limit}`, (limit: string) => `Avisarme por debajo de ${limit}`],
  watch: ["Watch it", "Vigilar"],
  watching: ["Now being watched", "Ya se vigila"],
  limit: [
    (unit: string) => `Tell me at or under (${unit})`,
    (unit: string) => `Avisarme a este precio o menos (${unit})`,
  ],
  assumptions: ["What could change the winner", "Qué podría cambiar el ganador"],
  shortlist: ["Stock not confirmed", "Stock sin confirmar"],
  shortlistNote: ["These are no recommendation.", "No son una recomendación."],
  chart: ["Unit price against size", "Precio unitario según el tamaño"],
  chartNote: [
    "Lower is cheaper. Tap a point to see the product.",
    "Más abajo, más barato. Toca un punto para ver el producto.",
  ],
  chartSummary: [
    (points: number, low: string, high: string) => `${points} products, from ${low} to ${high}`,
    (points: number, low: string, high: string) => `${points} productos, de ${low} a ${high}`,
  ],
  unchecked: ["Not checked", "Sin comprobar"],
  everything: ["All in the running", "Todos los candidatos"],
  skipped: ["Left out", "Descartados"],
  noUnitPrice: ["No unit price", "Sin precio unitario"],
  size: ["Size", "Tamaño"],
  strength: ["Concentration (%)", "Concentración (%)"],
  from: [(source: string) => `From ${source}`, (source: string) => `Según ${source}`],
  confirmed: ["the shop's unit price agrees", "coincide con el precio unitario de la tienda"],
  assumed: ["assumed", "supuesto"],
  unknown: ["Not known", "No consta"],
  correct: ["Correct it", "Corregir"],
  percentProblem: ["Write a number from 1 to 100.", "Escribe un número del 1 al 100."],
  close: ["Delete this comparison", "Eliminar esta comparativa"],
  country: ["Which Amazon", "Qué Amazon"],
  countryHint: ["Such as amazon.es, amazon.de or amazon.co.uk.", "Por ejemplo amazon.es, amazon.de o amazon.co.uk."],
  missing: ["When a concentration is missing", "Cuando falta la concentración"],
  vision: ["Let the model read the pack shot", "Que el modelo lea la foto del envase"],
  visionDetail: ["It needs a vision model under Connections.", "Necesita un modelo con visión en Conexiones."],
  web: ["Search the web", "Buscar en la web"],
  webDetail: ["The product's name goes to the search engines.", "El nombre del producto se envía a los buscadores."],
  apifyNote: [
    "Optional and paid. With a token, every comparison is one run there, in place of Amazon's own pages.",
    "Opcional y de pago. Con un token, cada comparativa es una ejecución allí, en vez de leer las páginas de Amazon.",
  ],
  token: ["Token", "Token"],
  cap: ["Most that a run may cost (US cents)", "Coste máximo por ejecución (centavos de dólar)"],
  creatorsNote: [
    "For Amazon Associates. Its terms forbid price tracking, so what it finds cannot be watched.",
    "Para afiliados de Amazon. Sus condiciones prohíben seguir precios, así que lo que encuentra no se puede vigilar.",
  ],
  tag: ["Partner tag", "Etiqueta de afiliado"],
  version: ["Credential version", "Versión de la credencial"],
  credentialId: ["Credential id", "Id de la credencial"],
  credentialSecret: ["Credential secret", "Secreto de la credencial"],
});

export const METRICS: readonly { metric: Metric; unit: string; label: Phrase }[] = [
  { metric: Metric.UNSPECIFIED, unit: "piece", label: ["As suits the product", "Según el producto"] },
  { metric: Metric.PER_KG, unit: "kg", label: ["Per kg", "Por kg"] },
  { metric: Metric.PER_LITRE, unit: "l", label: ["Per litre", "Por litro"] },
  { metric: Metric.PER_PIECE, unit: "piece", label: ["Per piece", "Por unidad"] },
  { metric: Metric.PER_WASH, unit: "wash", label: ["Per wash", "Por lavado"] },
  { metric: Metric.PER_GB, unit: "gb", label: ["Per GB", "Por GB"] },
  { metric: Metric.PER_KG_PROTEIN, unit: "kg", label: ["Per kg of protein", "Por kg de proteína"] },
  { metric: Metric.PER_KG_ACTIVE, unit: "kg", label: ["Per kg of active ingredient", "Por kg de principio activo"] },
];

export function unitOf(metric: Metric): string {
  return METRICS.find((each) => each.metric === metric)?.unit ?? "";
}

export function needsStrength(metric: Metric): boolean {
  return metric === Metric.PER_KG_PROTEIN || metric === Metric.PER_KG_ACTIVE;
}

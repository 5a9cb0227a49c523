import { ChevronDown } from "lucide";
import type { Evidence, Factor } from "../gen/tantalus/v1/readings_pb";
import { dotted, sentence } from "../lib/format";
import { counted, language, phrases } from "../lib/i18n";
import { Icon } from "../ui/icon";
import { Section } from "../ui/rows";
import "./why.css";

const t = phrases({
  why: ["Why?", "¿Por qué?"],
  confidence: ["Confidence", "Confianza"],
  points: [counted("# point", "# points"), counted("# punto", "# puntos")],
  outOf: ["out of 100", "de 100"],
  evidence: ["What the page said", "Lo que decía la página"],
});

// The daemon's labels are English. One that is missing here is shown as it came.
const SPANISH: Record<string, string> = {
  official_page: "La página de la propia tienda",
  buy_control: "Un botón de compra activo",
  stated_stock: "El stock figura junto al precio",
  structured_stock: "Los datos de la página dicen que se puede comprar",
  stated_sold_out: "La página dice que no se puede comprar",
  store_stock: "Hay stock en una de tus tiendas",
  coherent: "Un precio legible para el producto esperado",
  second_check: "Una segunda comprobación coincidió",
  aggregator: "Lo indica un agregador de stock",
  chain: "Es una de tus cadenas",
  own_page: "La página de la propia tienda coincide",
  snippet_only: "Solo un fragmento de un buscador",
  third_party: "Lo vende un tercero que tus reglas no admiten",
  contradiction: "La página se contradice",
  sku_mismatch: "No es la referencia esperada",
  must: "Nombra lo que buscas",
  no_must: "No se exige ningún término",
  official: "Fuente oficial",
  date: "Da una fecha",
  page_change: "La página ha cambiado",
  leak: "Es un rumor",
  corroborated: "Otro sitio da el mismo precio o la misma fecha",
  action: "Habla de venta o de preventa",
  boost: "Nombra términos que te interesan",
  product_page: "Página de producto de una tienda",
  shop_page: "Página de una tienda",
  listing: "Búsqueda o categoría de una tienda",
  brand: "Sitio del fabricante",
  community: "Una comunidad",
  comparer: "Un comparador de precios",
  other: "Un sitio desconocido",
  marketplace: "Un mercado de terceros",
  terms: "Coincide con tus términos",
  engines: "Lo encuentran varios buscadores",
  rank: "Sale entre los primeros resultados",
  price: "Precio",
  availability: "Stock",
  seller: "Vendedor",
};

function named(key: string, english: string): string {
  return (language.value === "es" && SPANISH[key]) || sentence(english);
}

function Points({ factors }: { factors: readonly Factor[] }) {
  return (
    <ul class="stack tight">
      {factors.map(({ key, label, points }) => (
        <li class="tally" key={key}>
          {named(key, label)}
          <span class="pill" data-tone={points < 0 ? "bad" : "good"}>
            {points < 0 ? `−${-points}` : `+${points}`}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** A score that opens to its points. */
export function FoldedPoints({ score, factors }: { score: number; factors: readonly Factor[] }) {
  return (
    <details class="points">
      <summary class="soft">
        {t.why} {t.points(score)}
        <Icon of={ChevronDown} size={16} />
      </summary>
      <Points factors={factors} />
    </details>
  );
}

interface WhyProps {
  confidence: number;
  factors: readonly Factor[];
  evidence: readonly Evidence[];
}

/** The named points and the page's own words that an alert or a reading rests on. */
export function Why({ confidence, factors, evidence }: WhyProps) {
  if (!factors.length && !evidence.length) return null;
  return (
    <Section title={t.why}>
      <div class="card padded stack">
        <p class="tally">
          <strong>{t.confidence}</strong>
          <span>
            <strong>{confidence}</strong> <span class="soft">{t.outOf}</span>
          </span>
        </p>
        <div class="gauge">
          <div style={{ width: `${confidence}%` }} />
        </div>
        <Points factors={factors} />
      </div>
      {evidence.length > 0 && (
        <div class="card padded stack">
          <strong>{t.evidence}</strong>
          {evidence.map(({ subject, method, snippet }, index) => (
            <figure class="quote" key={index}>
              <figcaption class="soft">{dotted(named(subject, sentence(subject)), method)}</figcaption>
              <blockquote>{snippet}</blockquote>
            </figure>
          ))}
        </div>
      )}
    </Section>
  );
}

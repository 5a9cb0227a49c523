import type { Evidence, Factor } from "../gen/tantalus/v1/readings_pb";
import { dotted, sentence } from "../lib/format";
import { language, phrases } from "../lib/i18n";
import { Section } from "../ui/rows";
import "./why.css";

const t = phrases({
  why: ["Why?", "¿Por qué?"],
  confidence: ["Confidence", "Confianza"],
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
  snippet_only: "Solo un fragmento de un buscador",
  third_party: "Lo vende un tercero que tus reglas no admiten",
  contradiction: "La página se contradice",
  sku_mismatch: "No es la referencia esperada",
  price: "Precio",
  availability: "Stock",
  seller: "Vendedor",
};

function named(key: string, english: string): string {
  return (language.value === "es" && SPANISH[key]) || english;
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

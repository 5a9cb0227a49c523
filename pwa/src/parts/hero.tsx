import type { ComponentChildren } from "preact";
import { Picture } from "./picture";
import "./hero.css";

interface HeroProps {
  image: string | undefined;
  name: string;
  over?: ComponentChildren;
  /** The lines beside the picture. */
  summary: ComponentChildren;
  children?: ComponentChildren;
}

/** The card that opens a screen about one product. */
export function Hero({ image, name, over, summary, children }: HeroProps) {
  return (
    <div class="card padded stack">
      <div class="hero">
        <Picture image={image} name={name} size="large" />
        <div class="stack tight">
          {over}
          <h2 class="two-lines">{name}</h2>
          {summary}
        </div>
      </div>
      {children}
    </div>
  );
}

export function Figures({ figures }: { figures: readonly (readonly [label: string, value: string | undefined])[] }) {
  const known = figures.filter(([, value]) => value);
  if (!known.length) return null;
  return (
    <dl class="figures">
      {known.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

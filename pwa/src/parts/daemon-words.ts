import { sentence } from "../lib/format";
import { language } from "../lib/i18n";

// The daemon's reasons and warnings are English sentences without a key. One that is not here is shown as it came.
const SPANISH: readonly (readonly [english: string, spanish: string])[] = [
  ["This watcher does not alert on it", "Las reglas de este producto no avisan de esto"],
  ["The price is over the ceiling", "El precio supera el techo"],
  ["A ceiling is set and the price cannot be read", "Hay un techo y el precio no se puede leer"],
  [
    "The same news was sent moments ago; it alerts after the cooldown if it still holds",
    "Se acaba de enviar el mismo aviso; se repetirá tras la espera si sigue siendo cierto",
  ],
  ["Another watcher has told of this listing", "Otra búsqueda ya ha avisado de este anuncio"],
  [
    "The shop's own page does not offer it; it alerts once that page agrees",
    "La página de la tienda no lo ofrece; avisará cuando lo confirme",
  ],
  ["A target on the same page has already sent this news", "Ya se avisó al vigilar la página de la tienda"],
  ["The radar cannot read", "El radar no puede leer"],
  ["The radar sent this news", "El radar ya ha enviado este aviso"],
  ["This watcher alerts only for its chains", "Solo se avisa de las cadenas"],
  ["It is a case, a lot or another variant", "Es una caja, un lote u otra variante"],
  ["The edition is not in one of your languages", "La edición no está en uno de tus idiomas"],
  ["The edition's language is not known", "No se sabe el idioma de la edición"],
  ["The price is not in euros", "El precio no está en euros"],
  ["The shop gives no price", "La tienda no da el precio"],
  [
    "No chain's price is known to judge it by, and the watcher has no MSRP",
    "No hay precio de ninguna cadena ni PVP con el que compararlo",
  ],
  ["The price is too far above the reference price", "El precio está muy por encima del de referencia"],
  ["The price is too low for this product; it may be a deposit", "El precio es demasiado bajo; puede ser una señal"],
  ["The evidence is too weak", "Las pruebas son demasiado débiles"],
  ["The second check did not agree", "La segunda comprobación no coincidió"],
  ["Paused before it was confirmed", "Se pausó antes de confirmarse"],
  ["The target was changed before it was confirmed", "La página se cambió antes de confirmarse"],
  [
    "No channel is on, so alerts are recorded and nobody is told.",
    "No hay ningún canal activo: los avisos se guardan, pero no le llegan a nadie.",
  ],
  ["The mailbox cannot be read", "No se puede leer el buzón"],
  ["The deal was dismissed", "Se descartó la oferta"],
  ["Background checks are off", "Las comprobaciones automáticas están desactivadas"],
  ["Background checks are paused (the setting", "Las comprobaciones automáticas están en pausa (ajuste"],
  ["Messages that a channel has failed to deliver", "Mensajes que un canal no ha podido entregar"],
];

export function fromDaemon(text: string): string {
  const known = language.value === "es" && SPANISH.find(([english]) => text.startsWith(english));
  return known ? known[1] + text.slice(known[0].length) : sentence(text);
}

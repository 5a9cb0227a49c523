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

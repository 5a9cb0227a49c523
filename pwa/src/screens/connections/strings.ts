import { phrases } from "../../lib/i18n";

export const t = phrases({
  title: ["Connections", "Conexiones"],
  app: ["This app", "Esta app"],
  address: ["Address that phones use", "Dirección que usan los móviles"],
  addressHint: ["Pairing links lead there.", "Los enlaces de vinculación llevan ahí."],
  model: ["Language model", "Modelo de lenguaje"],
  modelNote: ["Optional. Tantalus works without one.", "Opcional. Tantalus funciona sin él."],
  useModel: ["Use a model", "Usar un modelo"],
  modelAddress: ["Model's address", "Dirección del modelo"],
  modelHint: [
    "Any OpenAI-compatible server, such as Ollama.",
    "Cualquier servidor compatible con OpenAI, como Ollama.",
  ],
  modelName: ["Model's name", "Nombre del modelo"],
  key: ["Key (optional)", "Clave (opcional)"],
  browser: ["The server's browser", "El navegador del servidor"],
  window: ["Allow a visible window", "Permitir una ventana visible"],
  windowDetail: ["Some shops answer no other kind of browser", "Algunas tiendas no responden a otro tipo de navegador"],
});

// Voices that extensions bring. `voice/voices.js` reads with them.
import { news } from "./faults.js";

const RESERVED = ["browser", "edge", "elevenlabs", "openai"];

/** @type {Map<string, Required<Hermes.SpeechEngine>>} */
export const engines = new Map();

/** @param {Hermes.SpeechEngine} engine */
export function registerEngine(engine) {
  const { id, label, synthesize } = Object(engine);
  if (typeof id !== "string" || !/^[a-z0-9][a-z0-9_-]{0,31}$/.test(id) || RESERVED.includes(id) || typeof synthesize !== "function") return false;
  engines.set(id, { id, label: String(label || id), synthesize: synthesize.bind(engine) });
  return news.dispatchEvent(new Event("change"));
}

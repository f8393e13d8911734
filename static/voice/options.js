// What Settings chooses for speech. It suits a device and a room, so each browser keeps its own.
import { recall, remember } from "../js/storage.js";

/** No extension's engine can have this id. */
export const AGENT = "@agent";
export const BROWSER = "browser";

/** Each one's key and default. The keys with `tts` are the Python WebUI's, which extensions read. */
const OPTIONS = {
  ear: ["hermes-dictation-engine", ""],
  pause: ["hermes-voice-silence-ms", "1800"],
  talkOver: ["hermes-voice-talk-over", "true"],
  engine: ["hermes-tts-engine", ""],
  speaker: ["hermes-tts-voice", ""],
  rate: ["hermes-tts-rate", "1"],
  pitch: ["hermes-tts-pitch", "1"],
};

/** @typedef {keyof typeof OPTIONS} Name */

/** @param {Name} name */
export function option(name) {
  return recall(OPTIONS[name][0]) ?? OPTIONS[name][1];
}

/** @param {Name} name */
export function numberOption(name) {
  return Number(option(name)) > 0 ? Number(option(name)) : Number(OPTIONS[name][1]);
}

/**
 * @param {Name} name
 * @param {string} value
 */
export function setOption(name, value) {
  remember(OPTIONS[name][0], value || null);
}

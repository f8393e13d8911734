// Voices that extensions bring. Once there is one, each reply has a Listen button.
import { toast } from "../js/dialogs.js";
import { onClick } from "../js/dom.js";
import { messages } from "../js/scroll.js";
import { recall } from "../js/storage.js";
import { t } from "../js/words.js";
import { news, noteError } from "./faults.js";

const RESERVED = ["browser", "edge", "elevenlabs", "openai"];
/** The Python WebUI's keys, as are those of the rate and the pitch. */
export const CHOSEN_ENGINE = "hermes-tts-engine";
export const CHOSEN_VOICE = "hermes-tts-voice";

/** @type {Map<string, Required<Hermes.SpeechEngine>>} */
export const engines = new Map();
const observer = new MutationObserver(addButtons);
/** @type {{button: HTMLElement, audio: HTMLAudioElement} | null} */
let speaking = null;

/** @param {Hermes.SpeechEngine} engine */
export function registerEngine(engine) {
  const { id, label, synthesize } = Object(engine);
  if (typeof id !== "string" || !/^[a-z0-9][a-z0-9_-]{0,31}$/.test(id) || RESERVED.includes(id) || typeof synthesize !== "function") return false;
  engines.set(id, { id, label: String(label || id), synthesize: synthesize.bind(engine) });
  observer.observe(messages, { childList: true, subtree: true });
  addButtons();
  return news.dispatchEvent(new Event("change"));
}

export function chosenEngine() {
  return engines.get(recall(CHOSEN_ENGINE) ?? "") ?? [...engines.values()][0];
}

function addButtons() {
  if (speaking && !speaking.button.isConnected) stop();
  for (const actions of messages.querySelectorAll(".assistant-turn > .msg-foot > .msg-actions")) {
    if (actions.querySelector(".listen") || !actions.querySelector("[data-copy]")) continue;
    const label = t("extensions-listen");
    const button = Object.assign(document.createElement("button"), { type: "button", className: "icon-btn listen", title: label, ariaLabel: label, ariaPressed: "false" });
    button.append(Object.assign(document.createElement("i"), { className: "icon i-speak" }));
    actions.append(button);
  }
}

function stop() {
  if (!speaking) return;
  speaking.audio.pause();
  URL.revokeObjectURL(speaking.audio.src);
  speaking.button.ariaPressed = "false";
  speaking = null;
}

onClick(".listen", async (button) => {
  const wasSpeaking = speaking?.button === button;
  stop();
  if (wasSpeaking) return;
  const [engine, own] = [chosenEngine(), (speaking = { button, audio: new Audio() })];
  const blocks = button.closest(".msg-row")?.querySelectorAll(".prose > :not(.code-block)") ?? [];
  const text = [...blocks].map((block) => /** @type {HTMLElement} */ (block).innerText).join("\n").trim();
  const manner = { voice: recall(CHOSEN_VOICE) ?? "", rate: Number(recall("hermes-tts-rate")) || 1, pitch: Number(recall("hermes-tts-pitch")) || 1 };
  button.ariaPressed = "true";
  try {
    const sound = await engine.synthesize(text, manner);
    if (speaking !== own) return;
    Object.assign(own.audio, { src: URL.createObjectURL(sound instanceof Blob ? sound : new Blob([sound])), onended: stop });
    await own.audio.play();
  } catch (error) {
    if (speaking !== own) return;
    stop();
    noteError(engine.id, error);
    toast(t("extensions-listen-failed", { voice: engine.label }), { tone: "error" });
  }
});

// Who turns text into sound: an extension's engine, the agent or the browser.
import { noteError } from "../extensions/faults.js";
import { engines } from "../extensions/speech.js";
import { locale, t } from "../js/words.js";
import { isUnavailable, synthesize } from "./agent.js";
import { hasDashboard, words } from "./bar.js";
import { AGENT, BROWSER, numberOption, option } from "./options.js";

/**
 * @typedef {(signal: AbortSignal) => Promise<unknown>} Sound plays from its start, until its end or the signal
 * @typedef {(text: string, signal: AbortSignal) => Promise<Sound>} Voice
 */

/** A reply need not be in the page's language. Japanese comes first, since it has Han characters too. @type {[RegExp, string][]} */
const SCRIPTS = [[/[\p{sc=Hiragana}\p{sc=Katakana}]/u, "ja"], [/\p{sc=Hangul}/u, "ko"], [/\p{sc=Han}/u, "zh"], [/\p{sc=Cyrillic}/u, "ru"]];

/** Always the same one, because Safari lets only an element that the user has once started play by itself. */
const player = new Audio();

/** @returns {Voice} for one reading */
export function chosenVoice() {
  const choice = option("engine");
  if (choice === AGENT) return agentVoice;
  if (choice === BROWSER) return async (text) => browserSound(text);
  const engine = engines.get(choice) ?? [...engines.values()][0];
  if (engine) return extensionVoice(engine);
  let lack = hasDashboard ? "" : words("noDashboard");
  return async (text, signal) => {
    try {
      if (!lack) return await agentVoice(text, signal);
    } catch (error) {
      if (!isUnavailable(error)) throw error;
      lack = /** @type {Error} */ (error).message;
    }
    return browserSound(text, lack);
  };
}

/** @type {Voice} */
async function agentVoice(text, signal) {
  return clipSound(await synthesize(text, signal), numberOption("rate"));
}

/**
 * @param {Required<Hermes.SpeechEngine>} engine
 * @returns {Voice}
 */
function extensionVoice(engine) {
  /** @param {unknown} error */
  const blame = (error) => {
    noteError(engine.id, error);
    return Promise.reject(new Error(t("extensions-listen-failed", { voice: engine.label })));
  };
  return async (text) => {
    const manner = { voice: option("speaker"), rate: numberOption("rate"), pitch: numberOption("pitch") };
    const clip = await (async () => engine.synthesize(text, manner))().catch(blame);
    return (signal) => clipSound(clip instanceof Blob ? clip : new Blob([clip]), 1)(signal).catch(blame);
  };
}

/**
 * @param {Blob} clip
 * @param {number} rate
 * @returns {Sound}
 */
function clipSound(clip, rate) {
  return (signal) => {
    const src = URL.createObjectURL(clip);
    const played = new Promise((resolve, reject) => {
      const fail = () => reject(new Error(words("unplayable")));
      signal.addEventListener("abort", resolve);
      Object.assign(player, { src, playbackRate: Math.min(4, Math.max(0.25, rate)), onended: resolve, onerror: fail });
      player.play().catch(fail);
    });
    return played.finally(() => {
      player.pause();
      URL.revokeObjectURL(src);
    });
  };
}

/**
 * @param {string} text
 * @param {string} [lack] why the agent is not reading it
 * @returns {Sound}
 */
function browserSound(text, lack = "") {
  const guess = SCRIPTS.find(([script]) => script.test(text))?.[1];
  const lang = !guess || locale.startsWith(guess) || (guess === "zh" && locale.startsWith("ja")) ? locale : guess;
  return (signal) => {
    const spoken = new Promise((resolve, reject) => {
      const fail = () => reject(new Error(`${words("noVoice")} ${lack}`.trim()));
      if (!window.speechSynthesis) return fail();
      signal.addEventListener("abort", resolve);
      const manner = { lang, rate: numberOption("rate"), pitch: numberOption("pitch") };
      speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), manner, { onend: resolve, onerror: fail }));
    });
    return spoken.finally(() => signal.aborted && speechSynthesis.cancel());
  };
}

// Chooses who turns speech into text: the agent, or else the browser.
import { recall } from "../js/storage.js";
import { AgentEar } from "./agent-ear.js";
import { isUnavailable } from "./agent.js";
import { hasDashboard, words } from "./bar.js";
import { BrowserEar } from "./browser-ear.js";
import { checkOrigin } from "./microphone.js";
import { AGENT, BROWSER, option } from "./options.js";

/**
 * @typedef {object} Manner How to hear one utterance. An ear's `hear` gives its text, which is empty if there was none.
 * @property {AbortSignal} signal
 * @property {number} patienceMs how long to wait for the first word
 * @property {() => boolean} isHeld while it is, no pause ends the utterance
 * @property {() => boolean} isDone the user says that it has ended
 * @property {() => boolean} isDeaf while it is, none begins
 * @property {() => boolean} isOverReply
 * @property {() => void} onSpeech
 * @property {() => void} onEnd only the text is still to come
 */

/** The agent tells of a missing provider only when it is given a recording. */
let agentLacksProvider = false;

function mayUseBrowser() {
  // Hermes-Android sets this, because its WebView has the interface with nothing behind it.
  return BrowserEar.exists && option("ear") !== AGENT && recall("mic_force_mediarecorder") !== "1";
}

/** @param {AbortSignal} signal releases the microphone */
export async function openEar(signal) {
  checkOrigin();
  const wantsBrowser = option("ear") === BROWSER;
  if (mayUseBrowser() && (wantsBrowser || agentLacksProvider || !hasDashboard)) return new BrowserEar();
  if (wantsBrowser) throw new Error(words("noRecognition"));
  if (!hasDashboard) throw new Error(words("noDashboard"));
  return AgentEar.open(signal);
}

/**
 * Words a failure to hear, and leaves the next attempt to the browser if the agent cannot make it.
 * @param {Error} error
 */
export function explain({ message, cause }) {
  if (message === words("noRecognition") && !hasDashboard) return `${message} ${words("noDashboard")}`;
  // The agent may have been set up since.
  if (message === words("noRecognition")) agentLacksProvider = false;
  if (!isUnavailable(cause) || !mayUseBrowser()) return message;
  agentLacksProvider = true;
  return `${message} ${words("sayAgain")}`;
}

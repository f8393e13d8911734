// The bar above the message box, which says what the microphone is doing. Its markup carries all our text.
import { fetchMarkup } from "../js/api.js";
import { find } from "../js/dom.js";
import { parse } from "../js/patch.js";
import { addStyles } from "../styles.js";

/** @typedef {"opening" | "listening" | "byBrowser" | "held" | "transcribing" | "working" | "speaking" | "card"} Phase */

/** @type {HTMLElement} */
let bar;
export let hasDashboard = false;

const styles = addStyles(new URL("voice.css", import.meta.url));

/** Comes before all else here. It asks again only while the dashboard is missing. */
export async function prepareBar() {
  if (hasDashboard) return;
  const [[next]] = await Promise.all([fetchMarkup("ui/voice").then(parse), styles]);
  hasDashboard = next.hasAttribute("data-has-dashboard");
  bar ??= /** @type {HTMLElement} */ (find("#composerWrap").insertAdjacentElement("beforebegin", next));
}

/** @param {string} name of one of the bar's data attributes */
export const words = (name) => bar.dataset[name] ?? "";

/**
 * @param {Phase} phase
 * @param {boolean} [canFinish] there is speech that Done would end
 */
export function showPhase(phase, canFinish = false) {
  show(phase, words(phase), phase === "speaking" ? "btnVoiceSkip" : canFinish ? "btnVoiceDone" : "");
}

/**
 * @param {string} text
 * @param {boolean} [canRetry]
 */
export function showProblem(text, canRetry = false) {
  show("problem", text, canRetry ? "btnVoiceRetry" : "");
}

/** @param {number} loudness the root mean square of samples from -1 to 1 */
export function showLevel(loudness) {
  bar.style.setProperty("--level", Math.min(1, Math.sqrt(loudness) * 2.5).toFixed(2));
}

export function hideBar() {
  if (!bar) return;
  if (bar.contains(document.activeElement)) find("#btnMic").focus();
  bar.hidden = true;
  find("[role=status]", bar).textContent = "";
}

/**
 * @param {string} phase
 * @param {string} text
 * @param {string} action the id of the button to offer
 */
function show(phase, text, action) {
  const status = find("[role=status]", bar);
  bar.hidden = false;
  bar.dataset.phase = phase;
  if (status.textContent !== text) status.textContent = text;
  find(":scope > .icon", bar).className = `icon ${{ problem: "i-alert", card: "i-shield" }[phase] ?? "i-speak"}`;
  for (const button of /** @type {NodeListOf<HTMLElement>} */ (bar.querySelectorAll(".btn"))) {
    if (button.id !== action && button === document.activeElement) find("#btnVoiceEnd").focus();
    button.hidden = button.id !== action;
  }
}

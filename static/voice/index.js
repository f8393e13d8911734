// What the controls for speech do, and all that ends a use of the microphone.
import { toast } from "../js/dialogs.js";
import { find, isImeKey, onClick } from "../js/dom.js";
import { opening } from "../js/navigation.js";
import { morphs } from "../js/patch.js";
import { screen, screens } from "../js/screen.js";
import { follow, state } from "../js/state.js";
import { hideBar, prepareBar, words } from "./bar.js";
import { Dictation } from "./dictation.js";
import { HandsFree } from "./hands-free.js";
import { piecesOf } from "./prose.js";
import { hush, read } from "./reading.js";

/** A press that lasts this long is a hold. */
const HOLD_MS = 300;
/** One that ends this soon after that was only a slow tap. */
const SLOW_TAP_MS = 400;

/** The latest, which may have ended. @type {Dictation | HandsFree | undefined} */
let session;
/** The Listen button whose reply is being read. @type {{button: HTMLElement} | null} */
let listening = null;
/** The click that ends a hold is no tap. */
let isHolding = false;
/** The chat that the user last went to. */
let visited = "";

const running = () => (session?.signal.aborted ? undefined : session);
const report = (/** @type {Error} */ { message }) => void toast(message, { tone: "error" });
const isReady = () => prepareBar().then(() => true, report);

/**
 * @param {HTMLElement} control
 * @param {boolean} isByPointer
 */
export async function press(control, isByPointer) {
  if ((control.id === "btnMic" && isByPointer && isHolding) || !(await isReady())) return;
  const present = running();
  if (control.matches(".listen")) listen(control);
  else if (control.id === "btnMic" && present) present.tap();
  else if (control.id === "btnMic") begin(Dictation).run();
  else if (present instanceof HandsFree) endAll();
  else begin(HandsFree).run();
}

/** @param {Promise<unknown>} release of the microphone's button, which has just been pressed */
export async function hold(release) {
  const isTap = await Promise.race([release, new Promise((resolve) => setTimeout(resolve, HOLD_MS, false))]);
  if (isTap) return;
  isHolding = true;
  const since = performance.now();
  const wasRunning = running();
  if (!wasRunning && (await isReady())) begin(Dictation).run();
  const held = running();
  if (held) held.isHeld = true;
  held?.show();
  await release;
  setTimeout(() => (isHolding = false), HOLD_MS);
  if (!held || held.signal.aborted) return;
  held.isHeld = false;
  held.show();
  // The browser's question about permission takes the pointer away too.
  if (wasRunning || (held.step !== "opening" && performance.now() - since > SLOW_TAP_MS)) held.finishUtterance();
}

/**
 * @template {Dictation | HandsFree} T
 * @param {new () => T} Kind
 */
function begin(Kind) {
  session?.end();
  stopReading();
  const next = new Kind();
  session = next;
  return next;
}

/** @param {HTMLElement} button */
async function listen(button) {
  const wasOn = listening?.button === button;
  if (running() instanceof Dictation) running()?.finishUtterance();
  stopReading();
  if (wasOn) return;
  const own = (listening = { button });
  button.ariaPressed = "true";
  const hadText = await read((signal) => piecesOf(button.closest(".msg-row")?.id ?? "", signal)).catch(report);
  if (hadText === false) toast(words("nothingToRead"));
  if (listening === own) releaseListen();
}

function releaseListen() {
  if (listening) listening.button.ariaPressed = "false";
  listening = null;
}

function stopReading() {
  hush();
  releaseListen();
}

function endAll() {
  session?.end();
  session = undefined;
  stopReading();
  hideBar();
}

onClick("#btnVoiceDone", () => session?.finishUtterance());
onClick("#btnVoiceSkip, #btnStop", stopReading);
onClick("#btnVoiceEnd", endAll);
onClick("#btnVoiceRetry", () => {
  const recording = session?.unheard;
  begin(Dictation).run(recording);
});
// A long touch would open a menu.
find("#btnMic").addEventListener("contextmenu", (event) => event.preventDefault());
addEventListener(
  "keydown",
  (event) => {
    if (event.key === "Escape" && !isImeKey(event) && !document.querySelector("dialog[open], :popover-open, .command-menu:not([hidden])")) endAll();
  },
  // Before the key has closed what it was meant for.
  { capture: true },
);

morphs.addEventListener("after", () => {
  if (listening?.button.isConnected) listening.button.ariaPressed = "true";
});
opening.addEventListener("open", (event) => (visited = /** @type {CustomEvent<string>} */ (event).detail));
// A screen hides the bar, and the microphone is never open unseen.
screens.addEventListener("change", () => screen && running() && endAll());
addEventListener("pagehide", endAll);
follow((previous) => {
  // A new chat that gets its id is still the same one.
  const hasLeft = previous && previous.chat !== state.chat && (previous.chat !== null || visited === state.chat);
  if (hasLeft || (state.isReadOnly && running())) endAll();
});

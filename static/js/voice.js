// The controls for speech. Their scripts load when one is first used.
import { sayNotLoaded } from "./dialogs.js";
import { find, ignoreRepeatClicks, onClick } from "./dom.js";

const mic = find("#btnMic");
const loadVoice = () => import("../voice/index.js").catch(sayNotLoaded);

// During a reply, Dictate moves into the place of Send as soon as that is clicked.
ignoreRepeatClicks(".busy #btnMic");
onClick("#btnMic, #btnVoiceMode, .listen", async (control, { detail }) => (await loadVoice())?.press(control, detail > 0));
mic.addEventListener("pointerdown", async ({ button, pointerId }) => {
  if (button) return;
  const release = new Promise((resolve) => (mic.onpointerup = mic.onpointercancel = resolve));
  mic.setPointerCapture(pointerId);
  (await loadVoice())?.hold(release);
});

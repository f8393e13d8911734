// The controls for speech. Their scripts load when one is first used.
import { toast } from "./dialogs.js";
import { find, ignoreRepeatClicks, onClick } from "./dom.js";
import { t } from "./words.js";

const mic = find("#btnMic");
const load = () => import("../voice/index.js").catch(() => toast(t("part-not-loaded")));

// During a reply, Dictate moves into the place of Send as soon as that is clicked.
ignoreRepeatClicks(".busy #btnMic");
onClick("#btnMic, #btnVoiceMode, .listen", async (control, { detail }) => (await load())?.press(control, detail > 0));
mic.addEventListener("pointerdown", async ({ button, pointerId }) => {
  if (button) return;
  const release = new Promise((resolve) => (mic.onpointerup = mic.onpointercancel = resolve));
  mic.setPointerCapture(pointerId);
  (await load())?.hold(release);
});

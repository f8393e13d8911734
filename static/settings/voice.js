// Settings → Chats → Voice, which this browser keeps.
import { news } from "../extensions/faults.js";
import { engines } from "../extensions/speech.js";
import { toast } from "../js/dialogs.js";
import { find } from "../js/dom.js";
import { t } from "../js/words.js";
import { option, setOption } from "../voice/options.js";
import { parts } from "./forms.js";

const panel = find("#voice");
const engineChoice = /** @type {HTMLSelectElement} */ (find("#settingsTtsEngine"));
const builtIn = [...engineChoice.options];

/** @param {HTMLElement} control */
const nameOf = (control) => /** @type {import("../voice/options.js").Name} */ (control.dataset.voiceOption);

function show() {
  engineChoice.replaceChildren(...builtIn, ...[...engines.values()].map(({ label, id }) => new Option(label, id)));
  for (const select of panel.querySelectorAll("select")) {
    const chosen = option(nameOf(select));
    select.value = chosen;
    // The Python WebUI had sliders, and other engines.
    const distance = (/** @type {HTMLOptionElement} */ { value }) => Math.abs(Number(value) - Number(chosen)) || 0;
    if (select.selectedIndex < 0) select.selectedIndex = [...select.options].sort((a, b) => distance(a) - distance(b))[0]?.index ?? -1;
  }
  for (const toggle of panel.querySelectorAll("input")) toggle.checked = option(nameOf(toggle)) === "true";
}

panel.addEventListener("change", ({ target }) => {
  const control = /** @type {HTMLInputElement} */ (target);
  if (!control.dataset.voiceOption) return;
  setOption(nameOf(control), control.type === "checkbox" ? String(control.checked) : control.value);
  toast(t("settings-saved"));
});
parts.addEventListener("draw", show);
news.addEventListener("change", show);

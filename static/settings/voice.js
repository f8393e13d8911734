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
    select.value = option(nameOf(select));
    if (select.selectedIndex < 0) select.selectedIndex = 0;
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

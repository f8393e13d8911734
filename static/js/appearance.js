// Saves the theme, the skin and the text size, and follows what another device chooses, the language too.
import { fetchJson } from "./api.js";
import { toast } from "./dialogs.js";
import { find } from "./dom.js";
import { follow, state } from "./state.js";
import { t } from "./words.js";

/** @type {Record<string, {next: string, label: string}>} */
const THEMES = {
  system: { next: "light", label: "theme-button-system" },
  light: { next: "dark", label: "theme-button-light" },
  dark: { next: "system", label: "theme-button-dark" },
};

const look = window.hermesLook;
const button = find("#btnTheme");
/** One at a time, so that the last choice is the one that stays. */
let saving = Promise.resolve();
let unanswered = 0;

/** @param {Partial<Appearance>} changes */
export function setAppearance(changes) {
  look.choose(changes);
  unanswered += 1;
  saving = saving.then(async () => {
    const saved = await fetchJson("ui/appearance", changes).catch(({ message }) => toast(t("appearance-unsaved", { cause: message })));
    unanswered -= 1;
    if (saved && !unanswered) look.follow(saved, true);
  });
  return saving;
}

function currentTheme() {
  return Object.hasOwn(THEMES, look.chosen.theme) ? look.chosen.theme : "system";
}

function showTheme() {
  find(".icon", button).className = `icon i-${currentTheme()}`;
  button.title = button.ariaLabel = t(THEMES[currentTheme()].label);
}

button.addEventListener("click", () => setAppearance({ theme: THEMES[currentTheme()].next }));
addEventListener("hermes:theme", showTheme);
showTheme();

follow((previous) => {
  // Drafts and unsaved edits are kept across a reload.
  if (previous && previous.language !== state.language) return location.reload();
  if (unanswered || JSON.stringify(previous?.appearance) === JSON.stringify(state.appearance)) return;
  const unsaved = look.follow(state.appearance);
  if (Object.keys(unsaved).length) setAppearance(unsaved);
});

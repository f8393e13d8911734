// Settings → Appearance. Each skin's preview is drawn in the colours that the page would really have with it.
import { markPlace } from "../js/address.js";
import { fetchJson } from "../js/api.js";
import { setAppearance } from "../js/appearance.js";
import { toast } from "../js/dialogs.js";
import { find } from "../js/dom.js";
import { screen } from "../js/screen.js";
import { state } from "../js/state.js";
import { noteRow, parts } from "./forms.js";

const PREVIEWED = ["--bg", "--sidebar", "--input-bg", "--border2", "--user-bubble", "--text", "--muted", "--accent"];

const look = window.hermesLook;
const root = document.documentElement;
const view = find("#settings");
/** @type {{skins: AddedSkin[], problems: string[]} | undefined} */
let served;
/** What the previews were last drawn for. */
let drawnFor = "";

/**
 * Puts each skin on the page in turn, and takes it off again before anything is painted.
 * @param {AddedSkin[]} skins
 */
function measure(skins) {
  const [worn, wasDark, own] = [root.dataset.skin, root.classList.contains("dark"), document.adoptedStyleSheets.slice()];
  const isDark = look.chosen.theme === "dark" || (look.chosen.theme !== "light" && matchMedia("(prefers-color-scheme: dark)").matches);
  const wornLink = /** @type {HTMLLinkElement | null} */ (document.querySelector("link[data-skin]"));
  const [trial, wornRules] = [new CSSStyleSheet(), wornLink?.sheet ?? { disabled: false }];
  document.adoptedStyleSheets = [trial, ...own];
  wornRules.disabled = true;
  const colours = skins.map(({ key, css, scheme }) => {
    trial.replaceSync(css);
    root.dataset.skin = key;
    root.classList.toggle("dark", scheme ? scheme === "dark" : isDark);
    const style = getComputedStyle(root);
    return PREVIEWED.map((name) => style.getPropertyValue(name));
  });
  wornRules.disabled = false;
  document.adoptedStyleSheets = own;
  root.classList.toggle("dark", wasDark);
  if (worn) root.dataset.skin = worn;
  else delete root.dataset.skin;
  return colours;
}

function drawSkins() {
  if (!served) return;
  const grid = find("#skinPickerGrid");
  const skins = [...new Map([...served.skins, ...look.addedSkins.values()].map((skin) => [skin.key, skin])).values()];
  const subject = JSON.stringify([skins, look.chosen.theme, root.classList.contains("dark")]);
  if (subject === drawnFor && grid.children.length === skins.length) return;
  drawnFor = subject;
  const template = /** @type {HTMLTemplateElement} */ (find("#skinChoice"));
  while (grid.children.length > skins.length) grid.lastElementChild?.remove();
  measure(skins).forEach((colours, place) => {
    const choice = grid.children[place] ?? grid.appendChild(template.content.children[0].cloneNode(true));
    /** @type {HTMLInputElement} */ (find("input", choice)).value = skins[place].key;
    find("bdi", choice).textContent = skins[place].label;
    PREVIEWED.forEach((name, at) => find(".skin-preview", choice).style.setProperty(name, colours[at]));
  });
}

function show() {
  if (screen !== "settings") return;
  drawSkins();
  for (const radio of /** @type {NodeListOf<HTMLInputElement>} */ (view.querySelectorAll("[data-appearance]"))) {
    radio.checked = look.chosen[/** @type {keyof Appearance} */ (radio.name)] === radio.value;
  }
}

async function loadSkins() {
  /** @type {NonNullable<typeof served>} */
  const listing = await fetchJson("ui/skins").catch(({ message }) => ({ skins: served?.skins ?? [], problems: [message] }));
  served = listing;
  find("#skinProblems").replaceChildren(...listing.problems.map((problem) => noteRow(problem, "warning")));
  show();
  parts.dispatchEvent(new CustomEvent("draw", { detail: find("#skins") }));
}

/** @param {string} language The page reloads once it hears of the change. */
async function setLanguage(language) {
  markPlace("language-row");
  await fetchJson("ui/appearance", { language }).catch(({ message }) => {
    toast(message, { tone: "error" });
    /** @type {HTMLSelectElement} */ (find("#language")).value = state.language ?? "";
  });
}

view.addEventListener("change", ({ target }) => {
  const { id, name, value, dataset } = /** @type {HTMLInputElement} */ (target);
  if (id === "language") setLanguage(value);
  else if ("appearance" in dataset) setAppearance({ [name || id]: value });
});
parts.addEventListener("draw", (event) => {
  if (/** @type {CustomEvent} */ (event).detail !== view) return;
  show();
  loadSkins();
});
addEventListener("hermes:theme", show);
// A file may have been dropped into the themes folder meanwhile.
addEventListener("focus", () => screen === "settings" && loadSkins());

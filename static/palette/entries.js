// What the palette offers besides chats. Most of it is read from the page's own controls, an extension's too.
import { fetchMarkup } from "../js/api.js";
import { setAppearance } from "../js/appearance.js";
import { aimAtOpenChat } from "../js/chat-menu.js";
import { putInFront } from "../js/composer.js";
import { find } from "../js/dom.js";
import { closeDrawer, showInSidebar, toggleList } from "../js/frame.js";
import { showKeys } from "../js/keys.js";
import { parse } from "../js/patch.js";
import { leaveScreen, openSettings } from "../js/screen.js";
import { focusSearch } from "../js/search.js";
import { showSpaces } from "../js/spaces.js";
import { state } from "../js/state.js";
import { t } from "../js/words.js";
import { inPanel } from "../js/workspace.js";

/** @typedef {{label: string, icon: string, hint: string, words?: string, run: () => unknown}} Entry */

const OWN_BUTTONS = "#btnChats, #btnSpaces, #btnPalette, #btnTheme, #btnSettings, #btnManage, #btnHamburger, #btnWorkspacePanelToggle";
const THEMES = { system: "theme-system", light: "theme-light", dark: "theme-dark" };

/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]).filter(({ hidden }) => !hidden);

/**
 * @param {HTMLElement} control
 * @param {string} hint
 * @param {string} [label]
 * @returns {Entry}
 */
function pressing(control, hint, label = control.ariaLabel || control.textContent?.trim() || control.title) {
  const icon = /\bi-([\w-]+)/.exec(control.querySelector(".icon")?.className ?? "")?.[1] ?? "puzzle";
  return { label, icon, hint, run: () => inChat(() => control.click()) };
}

/** @param {() => unknown} run */
function inChat(run) {
  leaveScreen();
  closeDrawer();
  return run();
}

/** @returns {Entry[]} */
export function actions() {
  const [action, panel, thisChat] = [t("palette-action"), t("palette-panel"), t("palette-this-chat")];
  const named = (/** @type {string} */ selector, /** @type {string} */ id) => all(selector).map((control) => pressing(control, thisChat, t(id)));
  const inLibrary = (/** @type {HTMLElement} */ control) => () => {
    showInSidebar(false, false);
    control.click();
  };
  const inWorkspace = (/** @type {HTMLElement} */ tab) => () => inChat(async () => (await inPanel()) && tab.click());
  const tabIcons = /** @type {Record<string, string>} */ ({ files: "file", git: "diff", terminal: "terminal" });
  return [
    pressing(find("#btnNewChat"), action),
    ...named("#btnStop", "palette-stop"),
    { label: t("keys-search"), icon: "search", hint: action, run: focusSearch },
    { label: t("settings"), icon: "settings", hint: panel, run: openSettings },
    ...all(".panel-tabs [data-tab]").map((tab) => ({ ...pressing(tab, panel), icon: tabIcons[tab.dataset.tab ?? ""], run: inWorkspace(tab) })),
    ...all("#manageNav a").map((link) => ({ ...pressing(link, panel), run: () => link.click() })),
    { label: t("rail-chats"), icon: "chat", hint: panel, run: () => showInSidebar(false, false) },
    { label: t("rail-spaces"), icon: "folder", hint: panel, run: () => showSpaces(false) },
    { label: t("palette-connection"), icon: "link", hint: panel, run: () => find("#connectionMark").click() },
    ...(state.isReadOnly ? [] : [
      ...named("#btnModel", "palette-model"),
      ...named("#btnEffort", "palette-effort"),
      ...named("#btnWorkspace", "palette-workspace"),
      ...all("#btnAttach, #btnSavedPrompts, #btnMic, #btnVoiceMode, #btnCompress").map((control) => pressing(control, thisChat)),
    ]),
    ...(aimAtOpenChat() ? all("#chatMenu button").map((item) => pressing(item, thisChat)) : []),
    ...all("#libraryMenu button").map((item) => ({ ...pressing(item, action), run: inLibrary(item) })),
    ...all("#listViews:not([hidden]) [data-view][aria-pressed=false]").map((chip) => ({ ...pressing(chip, t("rail-chats")), icon: "folder", run: inLibrary(chip) })),
    ...all(`#btnAddSpace, :is(.rail, .app-titlebar) :is(button, .rail-btn):not(${OWN_BUTTONS})`).map((control) => pressing(control, action)),
    ...Object.entries(THEMES).map(([theme, id]) => ({ label: t("palette-theme", { theme: t(id) }), icon: theme, hint: action, run: () => setAppearance({ theme }) })),
    { label: t("rail-toggle-chats"), icon: "panel", hint: action, run: toggleList },
    { label: t("keys"), icon: "keyboard", hint: action, run: showKeys },
  ].filter(({ label }) => label);
}

/** @param {string} url If the server does not answer, the search for chats says so. */
const partsOf = (url) => fetchMarkup(url).then(parse, () => []);

/** @returns {Promise<Entry[]>} */
export async function settingEntries() {
  const places = /** @type {HTMLElement[]} */ ((await partsOf("ui/settings")).flatMap((part) => [...part.querySelectorAll("[data-setting]")]));
  return places.map((place) => ({
    label: place.dataset.setting ?? "",
    icon: "settings",
    hint: t("settings"),
    words: place.closest(".settings-group")?.getAttribute("data-setting") ?? "",
    run: () => openSettings(place.id),
  }));
}

/** @returns {Promise<Entry[]>} */
export async function commandEntries() {
  return (await partsOf("ui/commands")).map((option) => {
    const label = `/${option.getAttribute("data-name")}`;
    return { label, icon: "code", hint: t("palette-command"), words: option.textContent ?? "", run: () => inChat(() => putInFront(`${label} `)) };
  });
}

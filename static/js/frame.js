// The title bar, the rail and the list's drawer.
import { find, onClick } from "./dom.js";
import { follow, state } from "./state.js";
import { recall, remember } from "./storage.js";

/** @type {Record<string, string>} */
const NEXT_THEME = { system: "light", light: "dark", dark: "system" };

const isNarrow = matchMedia("(max-width: 640px)");
const sidebar = find("#sidebar");
const themeButton = find("#btnTheme");

export function toggleList() {
  if (isNarrow.matches) return setDrawer(!sidebar.classList.contains("mobile-open"));
  const isHidden = !document.body.classList.contains("list-hidden");
  remember("hermes-list-hidden", isHidden ? "1" : null);
  setListHidden(isHidden);
}

/**
 * Shows the chats or the spaces in the sidebar. Asking for what it shows already hides it.
 * @param {boolean} showsSpaces
 * @param {boolean} [mayHide]
 */
export function showInSidebar(showsSpaces, mayHide = true) {
  const isShown = isNarrow.matches ? sidebar.classList.contains("mobile-open") : !document.body.classList.contains("list-hidden");
  const isSame = sidebar.classList.contains("shows-spaces") === showsSpaces;
  sidebar.classList.toggle("shows-spaces", showsSpaces);
  if (!isShown || (isSame && mayHide && sidebar.offsetWidth > 0)) toggleList();
  showRail();
}

export function closeDrawer() {
  setDrawer(false);
}

/** @param {boolean} isOpen */
function setDrawer(isOpen) {
  sidebar.classList.toggle("mobile-open", isOpen);
  find("#btnHamburger").ariaExpanded = String(isOpen);
  find(".main").inert = isOpen;
}

/** @param {boolean} isHidden */
function setListHidden(isHidden) {
  document.body.classList.toggle("list-hidden", isHidden);
  showRail();
}

function showRail() {
  const showsSpaces = sidebar.classList.contains("shows-spaces");
  sidebar.ariaLabel = showsSpaces ? "Spaces" : "Chats";
  for (const button of [find("#btnChats"), find("#btnSpaces")]) {
    const isActive = (button.id === "btnSpaces") === showsSpaces;
    button.classList.toggle("active", isActive);
    button.ariaExpanded = String(isActive && !document.body.classList.contains("list-hidden"));
  }
}

/** @param {string} theme */
export function setTheme(theme) {
  remember("hermes-theme", theme);
  document.documentElement.dataset.theme = theme;
}

function currentTheme() {
  const theme = document.documentElement.dataset.theme ?? "";
  return Object.hasOwn(NEXT_THEME, theme) ? theme : "system";
}

function showTheme() {
  const theme = currentTheme();
  find(".icon", themeButton).className = `icon i-${theme}`;
  themeButton.title = themeButton.ariaLabel = `Theme: ${theme}. Switch to ${NEXT_THEME[theme]}`;
}

onClick("#btnHamburger", toggleList);
onClick("#btnChats", () => showInSidebar(false));
isNarrow.addEventListener("change", closeDrawer);
setListHidden(recall("hermes-list-hidden") !== null);

themeButton.addEventListener("click", () => setTheme(NEXT_THEME[currentTheme()]));
addEventListener("hermes:theme", showTheme);
showTheme();

follow((previous) => {
  document.title = state.tabTitle;
  find("#appTitlebarTitle").textContent = state.title;
  find("#emptyState").hidden = !state.isEmpty;
  document.body.classList.toggle("busy", Boolean(state.turn));
  document.body.classList.toggle("needs-attention", state.needsYou);
  document.body.classList.toggle("read-only", state.isReadOnly);
  document.body.classList.toggle("hides-reasoning", !state.showsReasoning);
  const hasJustEnded = previous?.chat === state.chat && previous.turn && !state.turn;
  find("#announcer").textContent = hasJustEnded ? "The reply has ended." : "";
});

// The title bar, the rail and the list's drawer.
import { find, onClick } from "./dom.js";
import { leaveScreen, screen, screens } from "./screen.js";
import { follow, state } from "./state.js";
import { recall, remember } from "./storage.js";
import { t } from "./words.js";

export const isNarrow = matchMedia("(max-width: 640px)");
const sidebar = find("#sidebar");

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
  const isSame = !screen && sidebar.classList.contains("shows-spaces") === showsSpaces;
  leaveScreen();
  const isShown = isNarrow.matches ? sidebar.classList.contains("mobile-open") : !document.body.classList.contains("list-hidden");
  sidebar.classList.toggle("shows-spaces", showsSpaces);
  if (!isShown || (isSame && mayHide && sidebar.offsetWidth > 0)) toggleList();
  showRail();
}

export function closeDrawer() {
  setDrawer(false);
}

/** @param {boolean} isOpen */
export function setDrawer(isOpen) {
  const hadFocus = find(".layout").contains(document.activeElement) && !find(".main").contains(document.activeElement);
  if (!isOpen && hadFocus && sidebar.classList.contains("mobile-open")) find("#btnHamburger").focus();
  sidebar.classList.toggle("mobile-open", isOpen);
  find("#btnHamburger").ariaExpanded = String(isOpen);
  for (const part of find(".main").children) part.toggleAttribute("inert", isOpen);
}

/** @param {boolean} isHidden */
function setListHidden(isHidden) {
  document.body.classList.toggle("list-hidden", isHidden);
  showRail();
}

function showRail() {
  const inChat = sidebar.matches(".shows-spaces") ? ["workspaces", "rail-spaces"] : ["chat", "rail-chats"];
  const [shown, label] = screen ? Array(2).fill(screen === "settings" ? "settings" : "manage") : inChat;
  sidebar.ariaLabel = t(label);
  sidebar.classList.toggle("shows-settings", shown === "settings");
  sidebar.classList.toggle("shows-manage", shown === "manage");
  for (const link of find("#manageNav").children) link.ariaCurrent = link.getAttribute("data-manage") === screen ? "page" : null;
  for (const button of [find("#btnChats"), find("#btnSpaces"), find("#btnManage"), find("#btnSettings")]) {
    const isActive = button.dataset.panel === shown;
    button.classList.toggle("active", isActive);
    if (button instanceof HTMLAnchorElement) button.ariaCurrent = isActive ? "page" : null;
    else button.ariaExpanded = String(isActive && !document.body.classList.contains("list-hidden"));
  }
}

function showTitle() {
  const title = screen === "settings" ? t("settings") : (document.querySelector("#manageNav [aria-current]")?.textContent ?? t("manage"));
  document.title = screen ? `${state.needsYou ? "● " : ""}${title} — ${state.botName}` : state.tabTitle;
  find("#appTitlebarTitle").textContent = screen ? title : state.title;
}

// For the desktop app's spinner.
Object.assign(window, { S: { get busy() { return Boolean(state.turn); } } });

onClick("#btnHamburger", toggleList);
onClick("#btnChats", () => showInSidebar(false));
// Every window of this browser has the same profile.
addEventListener("storage", ({ key }) => key === "hermes-profile" && location.reload());
isNarrow.addEventListener("change", closeDrawer);
setListHidden(recall("hermes-list-hidden") !== null);
sidebar.classList.add("first-frame");
requestAnimationFrame(() => setTimeout(() => sidebar.classList.remove("first-frame")));

screens.addEventListener("change", () => {
  closeDrawer();
  showRail();
  showTitle();
});

follow(() => {
  showTitle();
  const label = find("#profileChipLabel");
  if (label.textContent !== state.profile) label.textContent = state.profile;
  document.body.classList.toggle("in-profile", state.profile !== "default");
  find("#emptyState").hidden = !state.isEmpty;
  document.body.classList.toggle("busy", Boolean(state.turn));
  document.body.classList.toggle("needs-attention", state.needsYou);
  document.body.classList.toggle("read-only", state.isReadOnly);
  document.body.classList.toggle("hides-reasoning", !state.showsReasoning);
});

// Opens and closes the workspace panel. Its scripts load when it is first opened.
import { find, onClick } from "./dom.js";
import { closeDrawer } from "./frame.js";
import { showFailure } from "./requests.js";
import { recallHere, rememberHere } from "./storage.js";
import { t } from "./words.js";

export const panel = find("#workspacePanel");
/** At this width it lies over the chat. */
export const isOverlay = matchMedia("(max-width: 1020px)");

export const toggle = find("#btnWorkspacePanelToggle");

/** Opens the panel, and gives its controls. */
export async function inPanel() {
  closeDrawer();
  setOpen(true);
  try {
    return await import("../panel/index.js");
  } catch {
    closePanel();
    showFailure(t("panel-not-loaded"));
    return null;
  }
}

export function closePanel() {
  if (panel.contains(document.activeElement)) toggle.focus();
  setOpen(false);
}

/** After a reload. */
export function resumePanel() {
  if (recallHere("hermes-panel-open")) inPanel();
}

/** @param {boolean} isOpen */
function setOpen(isOpen) {
  if (panel.hidden !== isOpen) return;
  panel.hidden = !isOpen;
  toggle.ariaExpanded = String(isOpen);
  rememberHere("hermes-panel-open", isOpen ? "1" : "");
  if (isOpen && isOverlay.matches) find("#btnPanelClose").focus();
  panel.dispatchEvent(new Event("hermes:toggle"));
}

toggle.addEventListener("click", () => (panel.hidden ? inPanel() : closePanel()));
onClick("#btnPanelClose, #btnPanelAttention", closePanel);
onClick("#btnHamburger, a[data-nav]", () => isOverlay.matches && closePanel());
onClick("[data-turn-changes]", async ({ dataset }) => (await inPanel())?.openTurn(dataset.turnChanges ?? ""));

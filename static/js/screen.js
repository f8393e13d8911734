// Lays Settings, or a panel of the agent's, over the chat, which goes on underneath. Their scripts load when they are first opened.
import { chatUrl, pushAddress, replaceAddress, screenInAddress } from "./address.js";
import { sayNotLoaded } from "./dialogs.js";
import { find, isPlainClick, onClick } from "./dom.js";
import { state } from "./state.js";

/** Fires "change" when one opens or closes. */
export const screens = new EventTarget();

const main = find(".main");
/** `settings`, a panel's name, or empty in the chat. */
export let screen = main.matches(".showing-settings") ? "settings" : "";

/** @param {string} [place] the id of a group or of one setting */
export async function openSettings(place = "") {
  if (screenInAddress() !== "settings") pushAddress("settings");
  const isOpening = screen !== "settings";
  showScreen("settings");
  const settings = await import("../settings/index.js").catch(sayNotLoaded);
  await settings?.open(place, isOpening);
}

/** @param {string} address such as `manage/tasks?job=1` */
export async function openPanel(address) {
  if (new URL(address, document.baseURI).href !== location.href) pushAddress(address);
  showScreen(screenInAddress());
  const panels = await import("../manage/index.js").catch(sayNotLoaded);
  await panels?.open();
}

/** @param {string | null} [chat] the one that shows next */
export function leaveScreen(chat = state.chat) {
  if (!screen) return;
  pushAddress(chatUrl(chat));
  showScreen("");
}

/** After a load, or a step in the browser's history. */
export function followAddress() {
  const wanted = screenInAddress();
  if (wanted === "settings") openSettings(location.hash.slice(1));
  else if (wanted) openPanel(location.href);
  else if (screen) showScreen("");
}

/** @param {string} name */
function showScreen(name) {
  screen = name;
  if (name) replaceAddress(state.chat);
  // With `body:has()` in its place, each word of a reply would restyle the page.
  document.body.classList.toggle("shows-screen", Boolean(name));
  main.classList.toggle("covered", Boolean(name));
  main.classList.toggle("showing-settings", name === "settings");
  main.classList.toggle("showing-manage", !["", "settings"].includes(name));
  screens.dispatchEvent(new Event("change"));
}

onClick("a[data-settings], a[data-manage]", (link, event) => {
  if (!isPlainClick(event)) return;
  event.preventDefault();
  if ("manage" in link.dataset) openPanel(link.getAttribute("href") ?? "");
  else openSettings(link.dataset.settings);
});
onClick("[data-leave-screen]", () => leaveScreen());

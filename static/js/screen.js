// Lays Settings over the chat, which goes on underneath. Its scripts load when it is first opened.
import { chatUrl, isAtSettings, pushAddress, replaceAddress } from "./address.js";
import { toast } from "./dialogs.js";
import { find, isPlainClick, onClick } from "./dom.js";
import { state } from "./state.js";
import { t } from "./words.js";

/** Fires "change" when Settings opens or closes. */
export const screens = new EventTarget();

const main = find(".main");

export function isInSettings() {
  return main.classList.contains("showing-settings");
}

/** @param {string} [place] the id of a group or of one setting */
export async function openSettings(place = "") {
  if (!isAtSettings()) pushAddress("settings");
  replaceAddress(state.chat);
  const isOpening = !isInSettings();
  show(true);
  const settings = await import("../settings/index.js").catch(() => toast(t("part-not-loaded")));
  await settings?.open(place, isOpening);
}

/** @param {string | null} [chat] the one that shows next */
export function leaveSettings(chat = state.chat) {
  if (!isInSettings()) return;
  pushAddress(chatUrl(chat));
  show(false);
}

/** After a load, or a step in the browser's history. */
export function followAddress() {
  if (isAtSettings()) openSettings(location.hash.slice(1));
  else if (isInSettings()) show(false);
}

/** @param {boolean} showsSettings */
function show(showsSettings) {
  main.classList.toggle("showing-settings", showsSettings);
  screens.dispatchEvent(new Event("change"));
}

onClick("a[data-settings]", (link, event) => {
  if (!isPlainClick(event)) return;
  event.preventDefault();
  openSettings(link.dataset.settings);
});
onClick("[data-leave-settings]", () => leaveSettings());

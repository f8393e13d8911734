// What a slash command leaves for the page to do.
import { setAppearance } from "./appearance.js";
import { confirmClear } from "./chat-menu.js";
import { confirmDialog, toast } from "./dialogs.js";
import { find } from "./dom.js";
import { openChat } from "./navigation.js";
import { openPicker } from "./picker.js";
import { post } from "./requests.js";
import { follow, state } from "./state.js";
import { t } from "./words.js";
import { inPanel } from "./workspace.js";

/** @typedef {{effect: "none" | "prefill"} | {effect: "notice" | "output" | "open", value: string} | {effect: "page", value: [string, string]}} Effect */

const output = find("#commandOutput");

/** @type {Record<string, (argument: string) => unknown>} */
const PAGE_COMMANDS = {
  new: () => openChat(null),
  theme: (theme) => setAppearance({ theme }),
  terminal: async () => (await inPanel())?.openTerminal(),
  model: () => openPicker("model"),
  reasoning: () => openPicker("reasoning"),
  clear: () => confirmClear({ id: state.chat ?? "", title: state.title }),
  async yolo() {
    const { chat } = state;
    const question = { title: t("yolo-title"), message: t("yolo-message"), confirmLabel: t("yolo-confirm"), danger: true };
    if (await confirmDialog(question)) await post(`ui/chats/${chat}/skip-approvals/true`);
  },
};

/** @param {Effect} answer */
export function applyEffect(answer) {
  output.hidden = answer.effect !== "output";
  if (answer.effect === "output") find("pre", output).textContent = answer.value || t("command-done");
  if (answer.effect === "notice") toast(answer.value);
  if (answer.effect === "open") openChat(answer.value);
  if (answer.effect === "page") PAGE_COMMANDS[answer.value[0]](answer.value[1]);
}

find("button", output).addEventListener("click", () => (output.hidden = true));

follow((previous) => {
  if (previous?.chat !== state.chat) output.hidden = true;
});

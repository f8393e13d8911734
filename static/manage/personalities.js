import { fetchJson } from "../js/api.js";
import { find, onClick } from "../js/dom.js";
import { ensureChat } from "../js/navigation.js";
import { leaveScreen } from "../js/screen.js";
import { follow } from "../js/state.js";
import { actOnceConfirmed, editInDialog, nameOf } from "./controls.js";
import { act, drawn } from "./index.js";

function showChosen() {
  const [notice, name] = [document.getElementById("personalityInUse"), document.getElementById("personalityChip")?.dataset.name];
  if (!notice) return;
  notice.hidden = !name;
  find("bdi", notice).textContent = name ?? "";
}

/**
 * @param {string} name empty for a new one
 * @param {string} prompt
 */
function edit(name, prompt) {
  /** @type {HTMLInputElement} */ (find("#personalityDialog [name=name]")).readOnly = Boolean(name);
  editInDialog("#personalityDialog", { name, prompt }, (values) => fetchJson("api/personality/save", { ...values, create: !name }));
  if (name) find("#personalityDialog textarea").focus();
}

onClick("[data-use-personality]", (button) => act(button, async () => {
  const chat = await ensureChat();
  if (chat) await fetchJson("api/personality/set", { session_id: chat, name: nameOf(button) }).then(() => leaveScreen());
}));
onClick("#btnNewPersonality", () => edit("", ""));
onClick("[data-edit-personality]", (button) => edit(nameOf(button), button.closest("li")?.dataset.prompt ?? ""));
onClick("[data-delete-personality]", (button) => actOnceConfirmed(button, () => fetchJson("api/personality/delete", { name: nameOf(button) })));
drawn.addEventListener("personalities", showChosen);
follow(showChosen);

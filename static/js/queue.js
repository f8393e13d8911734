import { editDialog } from "./dialogs.js";
import { ignoreRepeatClicks, onClick } from "./dom.js";
import { post } from "./requests.js";

onClick("[data-edit-queued]", (button) => {
  const url = button.dataset.editQueued ?? "";
  const text = button.closest(".queued")?.firstElementChild?.textContent ?? "";
  const note = "It keeps its place, and may be sent while you edit.";
  editDialog({ title: "Edit queued message", text, note, saveLabel: "Save" }, (message) => post(url, { message }));
});

// A removed row gives its place to the next, where the second half of a double click would land.
ignoreRepeatClicks(".tray-row button");

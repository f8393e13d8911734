import { editDialog } from "./dialogs.js";
import { ignoreRepeatClicks, onClick } from "./dom.js";
import { post } from "./requests.js";
import { t } from "./words.js";

onClick("[data-edit-queued]", (button) => {
  const url = button.dataset.editQueued ?? "";
  const text = button.closest(".queued")?.firstElementChild?.textContent ?? "";
  const note = t("queue-edit-note");
  editDialog({ title: t("queue-edit"), text, note, saveLabel: t("action-save") }, (message) => post(url, { message }));
});

// A removed row gives its place to the next, where the second half of a double click would land.
ignoreRepeatClicks(".tray-row button");

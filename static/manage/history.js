// Undoing a change to memory or a skill.
import { ApiError, fetchJson } from "../js/api.js";
import { confirmDialog, toast } from "../js/dialogs.js";
import { find, ignoreRepeatClicks, onClick } from "../js/dom.js";
import { act, view } from "./index.js";

ignoreRepeatClicks("[data-undo-revision]");

onClick("[data-undo-revision]", async (button) => {
  const id = Number(button.dataset.undoRevision);
  const { clashTitle: title = "", clash: message = "", clashAction: confirmLabel = "", undone = "" } = find("#historyPanel").dataset;
  await act(button, async () => {
    try {
      await fetchJson("api/memory/undo", { id });
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "file_changed")) throw error;
      if (!(await confirmDialog({ title, message, confirmLabel }))) return;
      await fetchJson("api/memory/undo", { id, force: true });
    }
    toast(undone, { tone: "success" });
    view.focus({ preventScroll: true });
  });
});

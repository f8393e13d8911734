// The chips above the list, and making, renaming and deleting a project.
import { confirmDialog } from "./dialogs.js";
import { find, onClick } from "./dom.js";
import { post } from "./requests.js";
import { shownProject, showView } from "./views.js";
import { t } from "./words.js";

const dialog = /** @type {HTMLDialogElement} */ (find("#projectDialog"));
const form = /** @type {HTMLFormElement} */ (find("form", dialog));
const nameField = /** @type {HTMLInputElement} */ (find("[name=name]", form));

/**
 * @param {string | null} id null makes a new one
 * @param {(id: string) => unknown} [saved]
 */
export function editProject(id, saved) {
  const chip = id ? find(`#project-${id}`) : null;
  const color = chip?.dataset.color ?? "";
  find("#projectTitle").textContent = id ? t("project-edit") : t("project-new");
  find("#btnDeleteProject").hidden = !id;
  find(".form-error", form).textContent = "";
  nameField.value = chip?.textContent ?? "";
  for (const swatch of /** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll("[name=color]"))) swatch.checked = swatch.value === color;

  form.onsubmit = async (event) => {
    event.preventDefault();
    // A colour that came through the API may be none of the swatches.
    const headers = await post("ui/projects", { id: id ?? "", name: nameField.value, color: String(new FormData(form).get("color") ?? color) });
    if (!headers) return;
    dialog.close();
    saved?.(headers.get("x-project-id") ?? "");
  };
  dialog.showModal();
}

onClick("#listViews [data-view]", (chip) => showView(chip.ariaPressed === "true" ? "" : (chip.dataset.view ?? "")));
onClick("#menuNewProject", () => editProject(null));
onClick("#btnEditProject", () => editProject(shownProject()));

onClick("#btnDeleteProject", async () => {
  const id = shownProject();
  const title = t("project-delete-title", { name: find(`#project-${id}`).textContent ?? "" });
  dialog.close();
  if (await confirmDialog({ title, message: t("project-delete-note"), confirmLabel: t("action-delete"), danger: true })) await post(`ui/projects/${id}/delete`);
});

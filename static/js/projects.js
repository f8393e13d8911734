// The chips above the list, and making, renaming and deleting a project.
import { confirmDialog } from "./dialogs.js";
import { find, onClick } from "./dom.js";
import { post } from "./requests.js";
import { shownProject, showView } from "./views.js";
import { t } from "./words.js";

const projectDialog = /** @type {HTMLDialogElement} */ (find("#projectDialog"));
const projectForm = /** @type {HTMLFormElement} */ (find("form", projectDialog));
const nameField = /** @type {HTMLInputElement} */ (find("[name=name]", projectForm));

/**
 * @param {string | null} id null makes a new one
 * @param {(id: string) => unknown} [saved]
 */
export function editProject(id, saved) {
  const chip = id ? find(`#project-${id}`) : null;
  const color = chip?.dataset.color ?? "";
  find("#projectTitle").textContent = id ? t("project-edit") : t("project-new");
  find("#btnDeleteProject").hidden = !id;
  find(".form-error", projectForm).textContent = "";
  nameField.value = chip?.textContent ?? "";
  for (const swatch of /** @type {NodeListOf<HTMLInputElement>} */ (projectForm.querySelectorAll("[name=color]"))) swatch.checked = swatch.value === color;

  projectForm.onsubmit = async (event) => {
    event.preventDefault();
    // A colour that came through the API may be none of the swatches.
    const headers = await post("ui/projects", { id: id ?? "", name: nameField.value, color: String(new FormData(projectForm).get("color") ?? color) });
    if (!headers) return;
    projectDialog.close();
    saved?.(headers.get("x-project-id") ?? "");
  };
  projectDialog.showModal();
}

onClick("#listViews [data-view]", (chip) => showView(chip.ariaPressed === "true" ? "" : (chip.dataset.view ?? "")));
onClick("#menuNewProject", () => editProject(null));
onClick("#btnEditProject", () => editProject(shownProject()));

onClick("#btnDeleteProject", async () => {
  const id = shownProject();
  const title = t("project-delete-title", { name: find(`#project-${id}`).textContent ?? "" });
  projectDialog.close();
  if (await confirmDialog({ title, message: t("project-delete-note"), confirmLabel: t("action-delete"), danger: true })) await post(`ui/projects/${id}/delete`);
});

// Settings → Extensions: turning them on and off, installing, sidecars, and what has gone wrong in this page.
import { canConfigure, runConfigure } from "../extensions/configure.js";
import { faults, news } from "../extensions/faults.js";
import { markPlace } from "../js/address.js";
import { fetchJson, fetchMarkup } from "../js/api.js";
import { confirmDialog, toast } from "../js/dialogs.js";
import { find, onClick } from "../js/dom.js";
import { t } from "../js/words.js";
import { fill, noteRow, parts, refresh } from "./forms.js";

const CHECK_TIMEOUT_MS = 3000;

const view = find("#settings");

/** @param {Element} control */
const extensionOf = (control) => /** @type {HTMLElement} */ (control.closest("[data-extension]")).dataset;

/**
 * Changes something on the server, and shows how things stand after that.
 * @param {string} action
 * @param {object} body
 * @param {boolean} [needsReload]
 */
async function change(action, body, needsReload = true) {
  const report = (/** @type {Error} */ { message }) => toast(message, { tone: "error" });
  await fetchJson(`api/extensions/${action}`, body).then(() => needsReload && (find("#reloadNotice").hidden = false), report);
  await refresh("extensions").catch(report);
  if (!find("#galleryList").hidden) await fill(find("#galleryList"));
}

function showWhatThisPageKnows() {
  for (const button of /** @type {NodeListOf<HTMLElement>} */ (view.querySelectorAll("[data-configure]"))) {
    button.hidden = !canConfigure(extensionOf(button).extension ?? "") || !button.parentElement?.querySelector("[data-enable]:checked");
  }
  find("#extensionFaults").replaceChildren(...[...faults].map((fault) => noteRow(fault, "warning")));
}

/** @param {HTMLInputElement} consent */
async function changeConsent(consent) {
  const [{ extension: id, name = "" }, { origin = "" }] = [extensionOf(consent), consent.closest("li")?.dataset ?? {}];
  const question = { title: t("extensions-sidecar-title", { name }), message: t("extensions-sidecar-warning", { origin }), confirmLabel: t("extensions-sidecar-allow") };
  if (consent.checked && !(await confirmDialog(question))) consent.checked = false;
  else await change("sidecar-proxy-consent", { id, approved: consent.checked }, false);
}

view.addEventListener("change", ({ target }) => {
  const control = /** @type {HTMLInputElement} */ (target);
  if (control.matches("[data-enable]")) change("toggle", { id: extensionOf(control).extension, enabled: control.checked });
  if (control.matches("[data-consent]")) changeConsent(control);
});

onClick("[data-check-sidecar]", async (button) => {
  const row = /** @type {HTMLElement} */ (button.closest("li"));
  const [status, { health = "", healthPath }] = [find("[role=status]", row), row.dataset];
  status.textContent = t("loading");
  // Without consent, only a browser on the sidecar's own machine can reach it.
  status.textContent = row.querySelector("[data-consent]:checked")
    ? await fetchMarkup(`api/extensions/${extensionOf(row).extension}/sidecar${healthPath}`).then(() => t("extensions-sidecar-up"), ({ message }) => message)
    : await fetch(health, { mode: "no-cors", credentials: "omit", signal: AbortSignal.timeout(CHECK_TIMEOUT_MS) })
        .then(() => t("extensions-sidecar-up-here"), () => t("extensions-sidecar-down-here"));
});

onClick("#btnGallery", (button) => {
  const list = find("#galleryList");
  list.hidden = !list.hidden;
  button.ariaExpanded = String(!list.hidden);
  if (!list.hidden) fill(list);
});

onClick("[data-install]", async (button) => {
  const { install: id, name = "", download, checksum } = button.dataset;
  const question = { title: t("extensions-install-title", { name }), message: t("extensions-install-note"), confirmLabel: button.textContent ?? "" };
  if (button.ariaBusy || !(await confirmDialog(question))) return;
  button.ariaBusy = "true";
  await change("install", { id, download_url: download, sha256: checksum });
});

onClick("[data-uninstall]", async ({ dataset: { uninstall: id, name = "" } }) => {
  const question = { title: t("extensions-uninstall-title", { name }), message: t("extensions-uninstall-note"), confirmLabel: t("extensions-uninstall"), danger: true };
  if (await confirmDialog(question)) await change("uninstall", { id });
});

onClick("[data-configure]", (button) => runConfigure(extensionOf(button).extension ?? "", /** @type {HTMLButtonElement} */ (button)));
onClick("#btnReloadPage", () => {
  markPlace("extensions");
  location.reload();
});
parts.addEventListener("draw", showWhatThisPageKnows);
news.addEventListener("change", showWhatThisPageKnows);

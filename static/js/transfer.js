// Chats on their way out and in: export, share and import.
import { fetchJson } from "./api.js";
import { copyText } from "./clipboard.js";
import { toast } from "./dialogs.js";
import { find, onClick } from "./dom.js";
import { openChat } from "./navigation.js";
import { showFailure } from "./requests.js";
import { showView } from "./views.js";
import { t } from "./words.js";

const MAX_IMPORT_BYTES = 20 * 2 ** 20;
const exporting = /** @type {HTMLDialogElement} */ (find("#exportDialog"));
const sharing = /** @type {HTMLDialogElement} */ (find("#shareDialog"));
const link = /** @type {HTMLInputElement} */ (find("#shareLink input"));
const input = /** @type {HTMLInputElement} */ (find("#importInput"));
let shared = "";

/** @param {{id: string, title: string}} chat */
export function offerExport({ id, title }) {
  find(".dialog-subject", exporting).textContent = title;
  const address = `api/session/export?session_id=${id}&language=${document.documentElement.lang}`;
  for (const choice of exporting.querySelectorAll("a")) choice.href = `${address}&format=${choice.dataset.format}`;
  exporting.showModal();
}

/** @param {{id: string, title: string}} chat */
export function offerShare({ id, title }) {
  find(".dialog-subject", sharing).textContent = title;
  shared = id;
  showShare(null);
  sharing.showModal();
  changeShare(fetchJson(`api/session?session_id=${id}&messages=0`));
}

/** @param {Promise<{session: {session_id: string, share_token: string | null}}>} request */
async function changeShare(request) {
  const error = find(".form-error", sharing);
  error.textContent = "";
  const answer = await request.catch(({ message }) => void (error.textContent = message));
  if (answer?.session.session_id === shared) showShare(answer.session.share_token);
  return Boolean(answer);
}

/** @param {string | null} token */
function showShare(token) {
  find("#shareLink").hidden = find("#btnUnshare").hidden = !token;
  find("#btnShare").textContent = token ? t("share-update") : t("share-create");
  find("#btnCopyShare").textContent = t("action-copy");
  link.value = token ? new URL(`share/${token}`, document.baseURI).href : "";
}

onClick("#exportDialog a", () => exporting.close());
onClick("#btnUnshare", () => changeShare(fetchJson("api/share/revoke", { session_id: shared })));
onClick("#btnShare", async (button) => {
  const isUpdate = Boolean(link.value);
  if (!(await changeShare(fetchJson("api/share/create", { session_id: shared })))) return;
  if (isUpdate) button.textContent = t("share-updated");
  else find("#btnCopyShare").focus();
});
onClick("#btnCopyShare", async (button) => {
  link.select();
  if (await copyText(link.value)) button.textContent = t("action-copied");
});

onClick("#menuImport", () => input.click());
input.addEventListener("change", async () => {
  const files = [...(input.files ?? [])];
  input.value = "";
  /** @type {string[]} */
  const chats = [];
  const failures = [];
  for (const file of files) {
    try {
      if (file.size > MAX_IMPORT_BYTES) throw new Error(t("transfer-too-large"));
      chats.push(...(await fetchJson("ui/import", file)).chats);
    } catch (error) {
      failures.push(t("transfer-failed", { name: file.name, cause: /** @type {Error} */ (error).message }));
    }
  }
  if (chats.length) {
    showView("");
    toast(t("transfer-imported", { count: chats.length }));
    openChat(chats[0]);
  }
  if (failures.length) showFailure(failures.join(" "));
});

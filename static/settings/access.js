// Settings → Access: passkeys, tokens, and ending what is listed.
import { fetchJson, signOut } from "../js/api.js";
import { ask } from "../js/ask.js";
import { copyText } from "../js/clipboard.js";
import { confirmDialog, toast } from "../js/dialogs.js";
import { find, onClick } from "../js/dom.js";
import { screen } from "../js/screen.js";
import { t } from "../js/words.js";
import { addPasskey } from "../pages/passkeys.js";
import { field, openForm, refresh } from "./forms.js";
import "./pairing.js";
import "./password.js";

/** @type {Record<string, {title: string, verb: string, message: string, url: string}>} */
const ENDINGS = {
  device: { title: "access-end-device", verb: t("sign-out"), message: t("access-end-device-note"), url: "api/auth/devices/revoke" },
  others: { title: "access-end-others", verb: t("sign-out"), message: t("access-end-others-note"), url: "api/auth/devices/revoke-others" },
  token: { title: "access-end-token", verb: t("access-revoke"), message: t("access-end-token-note"), url: "api/auth/tokens/revoke" },
  passkey: { title: "access-end-passkey", verb: t("action-remove"), message: t("access-end-passkey-note"), url: "api/auth/passkey/delete" },
};

const newToken = /** @type {HTMLDialogElement} */ (find("#newTokenDialog"));
const madeToken = /** @type {HTMLDialogElement} */ (find("#tokenDialog"));

/** @param {Error} error */
const report = ({ message }) => toast(message);

/**
 * @param {string} kind
 * @param {{id?: string, name?: string}} subject
 */
async function end(kind, { id, name = "" }) {
  const { title, verb, message, url } = ENDINGS[kind];
  if (!(await confirmDialog({ title: t(title, { name }), message, confirmLabel: verb, danger: true }))) return;
  await fetchJson(url, { id }).catch(report);
  await refresh();
}

onClick("#access [data-revoke]", (button) => {
  const kind = button.dataset.revoke ?? "";
  (kind === "self" ? signOut() : end(kind, button.closest("li")?.dataset ?? {})).catch(report);
});
onClick("#btnRevokeOthers", () => end("others", {}).catch(report));

onClick("#btnAddPasskey", () => {
  const note = t("access-passkey-name");
  ask({ title: t("access-add-passkey"), note, saveLabel: t("access-continue") }, addPasskey);
  find("#askDialog").addEventListener("close", () => refresh().catch(report), { once: true });
});

onClick("#btnNewToken", () =>
  openForm(newToken, async () => {
    const days = Number(field(newToken, "days").value) || null;
    const { token } = await fetchJson("api/auth/tokens", { name: field(newToken, "name").value, expires_in_days: days });
    newToken.close();
    find("#tokenText").textContent = token;
    find("#btnCopyToken").textContent = t("action-copy");
    madeToken.showModal();
  }),
);

onClick("#btnCopyToken", async (button) => {
  button.textContent = (await copyText(find("#tokenText").textContent ?? "")) ? t("action-copied") : t("token-select");
});

madeToken.addEventListener("close", () => {
  find("#tokenText").replaceChildren();
  refresh().catch(report);
});

// Devices come and go while this tab is in the background.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && screen === "settings" && !document.querySelector("dialog[open]")) refresh().catch(() => {});
});

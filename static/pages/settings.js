// The Settings screen: passkeys, tokens, and ending what is listed.
import { fetchJson, signOut } from "../js/api.js";
import { ask } from "../js/ask.js";
import { copyText } from "../js/clipboard.js";
import { confirmDialog, toast } from "../js/dialogs.js";
import { find, onClick } from "../js/dom.js";
import { field, openForm, refresh } from "./forms.js";
import "./pairing.js";
import { addPasskey } from "./passkeys.js";
import "./password.js";
import "./preferences.js";

/** @type {Record<string, {verb: string, message: string, url: string}>} */
const ENDINGS = {
  device: { verb: "Sign out", message: "Its open pages stop at once, and it must sign in again.", url: "api/auth/devices/revoke" },
  others: { verb: "Sign out", message: "Their open pages stop at once. API tokens keep working.", url: "api/auth/devices/revoke-others" },
  token: { verb: "Revoke", message: "Scripts that use it stop working at once.", url: "api/auth/tokens/revoke" },
  passkey: { verb: "Remove", message: "It will no longer sign in. Devices that are signed in stay so.", url: "api/auth/passkey/delete" },
};

const newToken = /** @type {HTMLDialogElement} */ (find("#newTokenDialog"));
const madeToken = /** @type {HTMLDialogElement} */ (find("#tokenDialog"));

/** @param {Error} error */
const report = ({ message }) => toast(message);

/**
 * @param {string} kind
 * @param {{id?: string, name?: string}} subject
 */
async function end(kind, { id, name }) {
  const { verb, message, url } = ENDINGS[kind];
  if (!(await confirmDialog({ title: `${verb} ${name}?`, message, confirmLabel: verb, danger: true }))) return;
  await fetchJson(url, { id }).catch(report);
  await refresh();
}

onClick("[data-revoke]", (button) => {
  const kind = button.dataset.revoke ?? "";
  (kind === "self" ? signOut() : end(kind, button.closest("li")?.dataset ?? {})).catch(report);
});
onClick("#btnRevokeOthers", () => end("others", { name: "all other devices" }).catch(report));

onClick("#btnAddPasskey", () => {
  const note = "Give it a name, or leave this empty to name it after this device.";
  ask({ title: "Add a passkey", note, saveLabel: "Continue" }, (label) => addPasskey(label));
});
find("#askDialog").addEventListener("close", () => refresh().catch(report));

onClick("#btnNewToken", () =>
  openForm(newToken, async () => {
    const days = Number(field(newToken, "days").value) || null;
    const { token } = await fetchJson("api/auth/tokens", { name: field(newToken, "name").value, expires_in_days: days });
    newToken.close();
    find("#tokenText").textContent = token;
    find("#btnCopyToken").textContent = "Copy";
    madeToken.showModal();
  }),
);

onClick("#btnCopyToken", async (button) => {
  button.textContent = (await copyText(find("#tokenText").textContent ?? "")) ? "Copied" : "Select it to copy";
});

madeToken.addEventListener("close", () => {
  find("#tokenText").replaceChildren();
  refresh().catch(report);
});

// Devices come and go while this tab is in the background.
document.addEventListener("visibilitychange", () => document.hidden || document.querySelector("dialog[open]") || refresh().catch(() => {}));

// Shows a pairing code until it is used, expires or is put away. Or the code that adds this server to the iOS app, which holds no secret.
import { fetchJson } from "../js/api.js";
import { copyText } from "../js/clipboard.js";
import { toast } from "../js/dialogs.js";
import { find, onClick } from "../js/dom.js";
import { recall, remember } from "../js/storage.js";
import { t } from "../js/words.js";
import { field, openForm, refresh } from "./forms.js";

const CHECK_MS = 1000;
const ADDRESS_KEY = "hermes-pairing-address";
const IS_LOOPBACK = /^(127(\.\d+){3}|\[::1\]|(.+\.)?localhost)$/.test(location.hostname);

const dialog = /** @type {HTMLDialogElement} */ (find("#pairDialog"));
const address = field(dialog, "address");
/** The code on show. @type {{url: string, endsAt: number, knownIds: string[]} | null} */
let code = null;
/** The link of the app's code, while that is on show. */
let appLink = "";

/** @returns {Promise<{id: string, name: string, method: string}[]>} */
const pairedDevices = async () => (await fetchJson("api/auth/devices")).devices.filter((/** @type {{method: string}} */ { method }) => method === "pairing");

/** @param {string} note */
function draw(note) {
  find("figure", dialog).hidden = find("#btnCopyPairLink").hidden = !code && !appLink;
  find("#btnShowCode").hidden = Boolean(code || appLink);
  find("#pairNote").textContent = note;
}

async function showCode() {
  const knownIds = (await pairedDevices()).map(({ id }) => id);
  const { url, qr, expires_in: seconds } = await fetchJson("api/auth/pairing", { address: address.value });
  code = { url, endsAt: Date.now() + seconds * 1000, knownIds };
  if (!dialog.open) return withdraw();
  show(qr, t("pairing-scan"));
  watch(code);
}

/** @param {string} note */
async function showAppCode(note) {
  const { url, qr } = await fetchJson("api/auth/pairing/app", { address: address.value });
  if (!dialog.open) return;
  appLink = url;
  find("#pairTime").replaceChildren();
  show(qr, note);
}

/**
 * @param {string} picture
 * @param {string} note
 */
function show(picture, note) {
  remember(ADDRESS_KEY, address.value);
  find("#pairCode").setAttribute("src", picture);
  draw(note);
}

/** @param {NonNullable<typeof code>} shown */
async function watch(shown) {
  while (code === shown) {
    const left = Math.max(0, Math.round((shown.endsAt - Date.now()) / 1000));
    find("#pairTime").textContent = t("time-left", { time: `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` });
    const paired = (await pairedDevices().catch(() => [])).find(({ id }) => !shown.knownIds.includes(id));
    if (code !== shown) return;
    if (paired) {
      dialog.close();
      toast(t("pairing-done", { name: paired.name }));
      return refresh();
    }
    if (left === 0) return withdraw(t("pairing-expired"));
    await new Promise((resolve) => setTimeout(resolve, CHECK_MS));
  }
}

function withdraw(note = "", keepalive = false) {
  // If this does not arrive, the code still expires.
  if (code) {
    const [headers, body] = [{ "X-Hermes-CSRF-Token": window.__HERMES_CONFIG__.csrfToken }, JSON.stringify({ code: new URL(code.url).hash.slice(1) })];
    fetch("api/auth/pairing/cancel", { method: "POST", headers, body, keepalive }).catch(() => {});
  }
  code = null;
  appLink = "";
  draw(note);
}

onClick("#btnPairDevice, #btnPairApp", ({ id, dataset: { title = "", picture = "", note = "" } }) => {
  find("#pairTitle").textContent = title;
  find("#pairCode").setAttribute("alt", picture);
  openForm(dialog, id === "btnPairApp" ? () => showAppCode(note) : showCode);
  address.value = IS_LOOPBACK ? (recall(ADDRESS_KEY) ?? "") : document.baseURI;
  draw(address.value ? "" : t("pairing-unreachable", { host: location.hostname }));
  if (address.value) address.form?.requestSubmit();
  else address.focus();
});

onClick("#btnCopyPairLink", async () => {
  const done = code ? t("pairing-link-copied") : t("filing-link-copied");
  find("#pairNote").textContent = (await copyText(code?.url ?? appLink)) ? done : t("copy-refused");
});
address.addEventListener("input", () => (code || appLink) && withdraw());
dialog.addEventListener("close", () => withdraw());
addEventListener("pagehide", () => withdraw("", true));

// Shows a pairing code until it is used, expires or is put away.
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

/** @returns {Promise<{id: string, name: string, method: string}[]>} */
const pairedDevices = async () => (await fetchJson("api/auth/devices")).devices.filter((/** @type {{method: string}} */ { method }) => method === "pairing");

/** @param {string} note */
function draw(note) {
  find("figure", dialog).hidden = find("#btnCopyPairLink").hidden = !code;
  find("#btnShowCode").hidden = Boolean(code);
  find("#pairNote").textContent = note;
}

async function showCode() {
  const knownIds = (await pairedDevices()).map(({ id }) => id);
  const { url, qr, expires_in: seconds } = await fetchJson("api/auth/pairing", { address: address.value });
  code = { url, endsAt: Date.now() + seconds * 1000, knownIds };
  if (!dialog.open) return withdraw();
  remember(ADDRESS_KEY, address.value);
  find("#pairCode").setAttribute("src", qr);
  draw(t("pairing-scan"));
  watch(code);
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
  draw(note);
}

onClick("#btnPairDevice", () => {
  openForm(dialog, showCode);
  address.value = IS_LOOPBACK ? (recall(ADDRESS_KEY) ?? "") : document.baseURI;
  draw(address.value ? "" : t("pairing-unreachable", { host: location.hostname }));
  if (address.value) address.form?.requestSubmit();
  else address.focus();
});

onClick("#btnCopyPairLink", async () => {
  find("#pairNote").textContent = code && (await copyText(code.url)) ? t("pairing-link-copied") : t("copy-refused");
});
address.addEventListener("input", () => code && withdraw());
dialog.addEventListener("close", () => withdraw());
addEventListener("pagehide", () => withdraw("", true));

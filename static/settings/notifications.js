// Settings → Notifications: push on this device, the page's own notifications, other devices, and ntfy.
import { ApiError, fetchJson } from "../js/api.js";
import { toast } from "../js/dialogs.js";
import { find, onClick } from "../js/dom.js";
import { browserId } from "../js/live.js";
import { t } from "../js/words.js";
import { chime } from "../phone/chime.js";
import { choices, keepChoices } from "../phone/choices.js";
import { mayNotify, notify } from "../phone/notices.js";
import { forget, isOn, keptUp, obstacle, subscribe } from "../phone/push.js";
import { field, openForm, parts, refresh } from "./forms.js";

const ntfyDialog = /** @type {HTMLDialogElement} */ (find("#ntfyDialog"));
/** One change at a time, so that the last is the one that stays. */
let changing = keptUp;
/** Why push could not be turned on just now. */
let refusal = "";

/** @param {string} selector */
const input = (selector) => /** @type {HTMLInputElement} */ (find(selector));
/** @param {Element} panel */
const switchesIn = (panel) => /** @type {HTMLInputElement[]} */ ([...panel.querySelectorAll("input[name]")]);
const ownRow = () => document.querySelector(`#pushDevices [data-recipient="${CSS.escape(browserId())}"]`);
/** Safari asks only straight after a click. */
const askPermission = async () => window.Notification?.permission === "default" && Notification.requestPermission();

function show() {
  const [trouble, reason] = [find("#pushTrouble"), obstacle()];
  Object.assign(input("#push"), { checked: isOn() && ownRow() !== null, disabled: reason !== null });
  find("span", trouble).textContent = reason ? (trouble.dataset[reason] ?? "") : refusal;
  trouble.hidden = !reason && !refusal;
  for (const toggle of switchesIn(find("#ownNotifications"))) toggle.checked = choices()[toggle.name];
  ownRow()?.querySelector(".needs-you")?.removeAttribute("hidden");
  showPermission();
}

function showPermission() {
  const isLacking = input("#notifications_enabled").checked && !mayNotify();
  const canAsk = window.Notification?.permission === "default";
  find("#btnAllowNotifications").hidden = !(isLacking && canAsk);
  find("#pageTrouble").hidden = !(isLacking && !canAsk);
}

/**
 * Makes a change, and then shows what the server has.
 * @param {() => Promise<unknown>} work
 * @param {boolean} [redraws] even if it succeeds
 */
function change(work, redraws = true) {
  changing = changing.then(async () => {
    const hasWorked = await work().then(() => true, ({ message }) => toast(message, { tone: "error" }));
    if (redraws || !hasWorked) await redraw().catch(show);
  });
}

async function redraw() {
  const focused = document.activeElement?.closest("#notifications input, #notifications button")?.id;
  await refresh("notifications");
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/** @param {Promise<unknown>} asking */
async function turnPushOn(asking) {
  await asking;
  refusal = "";
  if (!mayNotify()) return;
  await subscribe().catch((error) => (refusal = error instanceof ApiError ? error.message : (find("#pushTrouble").dataset.refused ?? "")));
}

/** @param {string} id */
async function remove(id) {
  await fetchJson("api/push/remove", { id }).catch((error) => error.status === 404 || Promise.reject(error));
  if (id === browserId()) await forget();
}

/** @param {Element} panel */
function choose(panel) {
  const wanted = Object.fromEntries(switchesIn(panel).map(({ name, checked }) => [name, checked]));
  const isOwn = panel.id !== "ntfy";
  const save = async () => {
    if (!isOwn || ownRow()) await fetchJson("api/push/choose", { id: isOwn ? browserId() : "ntfy", choices: wanted });
    if (isOwn) keepChoices(wanted);
    toast(t("settings-saved"));
  };
  change(save, false);
}

/** @param {string} id */
async function sendTest(id) {
  await fetchJson("api/push/test", { id });
  toast(find("#btnTestNotification").dataset.sent ?? "");
}

/** Push may have been ended elsewhere, or have come back with this page's login since it was drawn. */
async function reconcile() {
  if (!isOn() || ownRow()) return;
  await redraw();
  if (!ownRow()) await forget();
}

find("#settings").addEventListener("change", ({ target }) => {
  const control = /** @type {HTMLInputElement} */ (target);
  const panel = control.name ? control.closest("#ownNotifications, #ntfy") : null;
  if (panel) choose(panel);
  if (control.id === "push") change(control.checked ? turnPushOn.bind(null, askPermission()) : () => remove(browserId()));
  if (control.id === "notifications_enabled") Promise.resolve(control.checked && askPermission()).then(showPermission);
  if (control.id === "sound_enabled" && control.checked) chime();
});

onClick("#btnAllowNotifications", () => askPermission().then(show));
onClick("[data-remove-recipient]", (button) => change(() => remove(button.closest("[data-recipient]")?.getAttribute("data-recipient") ?? "")));
onClick("#btnTestNtfy", () => change(() => sendTest("ntfy")));

onClick("#btnTestNotification", ({ dataset: { title = "", body = "", off = "" } }) => {
  if (input("#push").checked) change(() => sendTest(browserId()));
  else if (input("#notifications_enabled").checked && mayNotify()) notify({ title, body, tag: "hermes-trial", url: location.href });
  else toast(off);
});

onClick("#btnAddNtfy", () =>
  openForm(ntfyDialog, async () => {
    await fetchJson("api/push/ntfy", { url: field(ntfyDialog, "address").value, token: field(ntfyDialog, "token").value, app_url: document.baseURI });
    ntfyDialog.close();
    /** @type {HTMLFormElement} */ (find("form", ntfyDialog)).reset();
    await redraw();
    find("#btnTestNtfy").focus();
  }),
);

parts.addEventListener("draw", (event) => {
  const drawn = /** @type {CustomEvent<Element>} */ (event).detail;
  if (drawn.contains(find("#notifications"))) show();
  if (drawn.id === "settings") changing = changing.then(reconcile).catch(() => {});
});

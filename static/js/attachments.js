// Files for the next message, by button, drop or paste. Uploaded ones are kept with the draft.
import { find } from "./dom.js";
import { ensureChat } from "./navigation.js";
import { cause, goToLogin, showFailure } from "./requests.js";
import { follow, state } from "./state.js";
import { recall, remember } from "./storage.js";

const MAX_FILES = 20;
const MAX_BYTES = Number(document.body.dataset.maxUpload);
/** A paste this long is easier to handle as a file, for reader and model alike. */
const LONG_PASTE = { characters: 4000, lines: 100 };

/** @typedef {{chat: string, name: string, request: XMLHttpRequest, share: number}} Upload */

const box = /** @type {HTMLTextAreaElement} */ (find("#msg"));
const tray = find("#attachTray");
const input = /** @type {HTMLInputElement} */ (find("#fileInput"));
const chipTemplate = /** @type {HTMLTemplateElement} */ (find("#attachChip"));
/** @type {Set<Upload>} */
const uploads = new Set();
/** For a browser that keeps nothing. */
const unsaved = new Map();
let filesBeingTaken = 0;

/** Fires "change" when this window changes the open chat's files or uploads, and "sync" when another does. */
export const attachments = new EventTarget();

/**
 * @param {string | null} chat
 * @returns {string[]}
 */
export function attachedTo(chat) {
  return (recall(`hermes-files:${chat}`) ?? unsaved.get(chat) ?? "").split("\n").filter(Boolean);
}

export function isUploading() {
  return filesBeingTaken > 0 || [...uploads].some(({ chat }) => chat === state.chat);
}

/**
 * @param {string | null} chat
 * @param {string[]} names
 */
export function detach(chat, names) {
  if (names.length) save(chat, attachedTo(chat).filter((name) => !names.includes(name)));
}

/**
 * Puts files that the chat already has back in its draft.
 * @param {string | null} chat
 * @param {string[]} names
 */
export function reattach(chat, names) {
  if (names.length) save(chat, [...new Set([...attachedTo(chat), ...names])]);
}

/**
 * @param {string | null} chat
 * @param {string[]} names
 */
function save(chat, names) {
  remember(`hermes-files:${chat}`, names.join("\n") || null);
  if (recall(`hermes-files:${chat}`) === null) unsaved.set(chat, names.join("\n"));
  changed();
}

function changed(how = "change") {
  draw();
  attachments.dispatchEvent(new Event(how));
}

/** @param {File[]} files */
async function attach(files) {
  filesBeingTaken += 1;
  const chat = await ensureChat();
  filesBeingTaken -= 1;
  for (const file of files) {
    if (!chat) break;
    const count = attachedTo(chat).length + [...uploads].filter((upload) => upload.chat === chat).length;
    if (count >= MAX_FILES) showFailure(`“${file.name}” was left out: a message takes at most ${MAX_FILES} attachments.`);
    else if (file.size > MAX_BYTES) showFailure(`“${file.name}” is over ${MAX_BYTES / 2 ** 20} MiB. HERMES_WEBUI_MAX_UPLOAD_MB sets that limit.`);
    else upload(chat, file);
  }
  changed();
}

/**
 * @param {string} chat
 * @param {File} file
 */
function upload(chat, file) {
  const request = new XMLHttpRequest();
  const entry = { chat, name: file.name, request, share: 0 };
  const form = new FormData();
  form.set("session_id", chat);
  form.set("file", file);
  request.open("POST", "api/upload");
  request.setRequestHeader("X-Hermes-CSRF-Token", window.__HERMES_CONFIG__.csrfToken);
  request.upload.onprogress = ({ loaded, total }) => {
    entry.share = loaded / total;
    bars.get(entry)?.setAttribute("value", String(entry.share));
  };
  request.onerror = () => showFailure(`“${file.name}” was not uploaded: it could not be read, or the server did not answer.`);
  request.onload = () => {
    if (request.status === 401) goToLogin();
    else if (request.status !== 200) showFailure(`“${file.name}” was not uploaded. ${cause({ response: request, text: request.responseText })}`);
    else save(chat, [...attachedTo(chat), JSON.parse(request.responseText).filename]);
  };
  request.onloadend = () => uploads.delete(entry) && changed();
  uploads.add(entry);
  request.send(form);
}

/** @type {WeakMap<Upload, Element>} */
const bars = new WeakMap();

function draw() {
  const { chat } = state;
  const done = attachedTo(chat).map((name) => chip(name, () => detach(chat, [name])));
  const pending = [...uploads].filter((upload) => upload.chat === chat).map((upload) => chip(upload.name, () => upload.request.abort(), upload));
  tray.replaceChildren(...done, ...pending);
  tray.hidden = !tray.children.length;
}

/**
 * @param {string} name
 * @param {() => void} remove
 * @param {Upload} [upload]
 */
function chip(name, remove, upload) {
  const element = /** @type {DocumentFragment} */ (chipTemplate.content.cloneNode(true));
  const bar = /** @type {HTMLProgressElement} */ (find("progress", element));
  find("bdi", element).textContent = name;
  Object.assign(find("button", element), { ariaLabel: `Remove ${name}`, onclick: remove });
  if (upload) bars.set(upload, Object.assign(bar, { value: upload.share }));
  else bar.remove();
  return element;
}

find("#btnAttach").addEventListener("click", () => input.click());
input.addEventListener("change", () => {
  attach([...(input.files ?? [])]);
  input.value = "";
});

box.addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  const pasted = [...(event.clipboardData?.files ?? [])];
  // Most commands take no files.
  const isLong = !box.value.startsWith("/") && (text.length >= LONG_PASTE.characters || text.split("\n").length >= LONG_PASTE.lines);
  // An office program copies text along with a picture of it, and a file manager a file along with its name.
  const isText = text && !pasted.some((file) => text.includes(file.name));
  const files = isText ? (isLong ? [new File([text], "Pasted text.txt")] : []) : pasted;
  if (!files.length) return;
  event.preventDefault();
  attach(files);
});

for (const name of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
  document.addEventListener(name, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", name === "dragover");
    if (name === "drop") attach([...event.dataTransfer.files]);
  });
}

addEventListener("storage", ({ key }) => key === `hermes-files:${state.chat}` && changed("sync"));
follow((previous) => previous?.chat !== state.chat && draw());

// Files for the next message, by button, drop or paste. Uploaded ones are kept with the draft.
import { find } from "./dom.js";
import { ensureChat } from "./navigation.js";
import { showFailure } from "./requests.js";
import { follow, state } from "./state.js";
import { recall, remember } from "./storage.js";
import { oversize, postFile, uploadChip } from "./uploading.js";
import { t } from "./words.js";

const MAX_FILES = 20;
/** A paste this long is easier to handle as a file, for reader and model alike. */
const LONG_PASTE = { characters: 4000, lines: 100 };

/** @typedef {{chat: string, chip: HTMLElement}} Upload */

const pasteTarget = /** @type {HTMLTextAreaElement} */ (find("#msg"));
const tray = find("#attachTray");
const input = /** @type {HTMLInputElement} */ (find("#fileInput"));
/** @type {Set<Upload>} */
const uploads = new Set();
let filesBeingTaken = 0;

/** Fires "change" when this window changes the open chat's files or uploads, and "sync" when another does. */
export const attachments = new EventTarget();

/**
 * @param {string | null} chat
 * @returns {string[]}
 */
export function attachedTo(chat) {
  return (recall(`hermes-files:${chat}`) ?? "").split("\n").filter(Boolean);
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
  changed();
}

function changed(how = "change") {
  draw();
  attachments.dispatchEvent(new Event(how));
}

/** @param {File[]} files */
export async function attach(files) {
  filesBeingTaken += 1;
  const chat = await ensureChat();
  filesBeingTaken -= 1;
  for (const file of files) {
    if (!chat) break;
    const count = attachedTo(chat).length + [...uploads].filter((upload) => upload.chat === chat).length;
    const tooLarge = oversize(file);
    if (count >= MAX_FILES) showFailure(t("upload-left-out", { name: file.name, count: MAX_FILES }));
    else if (tooLarge) showFailure(tooLarge);
    else upload(chat, file);
  }
  changed();
}

/**
 * @param {string} chat
 * @param {File} file
 */
async function upload(chat, file) {
  const cancel = new AbortController();
  const entry = { chat, chip: uploadChip(file.name, () => cancel.abort()) };
  uploads.add(entry);
  const sent = postFile("api/upload", { session_id: chat }, file, find("progress", entry.chip), cancel.signal);
  const answer = await sent.catch(({ message }) => showFailure(message));
  uploads.delete(entry);
  save(chat, [...attachedTo(chat), ...(answer ? [answer.filename] : [])]);
}

function draw() {
  const { chat } = state;
  const done = attachedTo(chat).map((name) => uploadChip(name, () => detach(chat, [name])));
  for (const chip of done) find("progress", chip).remove();
  tray.replaceChildren(...done, ...[...uploads].filter((upload) => upload.chat === chat).map(({ chip }) => chip));
  tray.hidden = !tray.children.length;
}

find("#btnAttach").addEventListener("click", () => input.click());
input.addEventListener("change", () => {
  attach([...(input.files ?? [])]);
  input.value = "";
});

pasteTarget.addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  const pasted = [...(event.clipboardData?.files ?? [])];
  // Most commands take no files.
  const isLong = !pasteTarget.value.startsWith("/") && (text.length >= LONG_PASTE.characters || text.split("\n").length >= LONG_PASTE.lines);
  // An office program copies text along with a picture of it, and a file manager a file along with its name.
  const isText = text && !pasted.some((file) => text.includes(file.name));
  const files = isText ? (isLong ? [new File([text], `${t("upload-pasted-name")}.txt`)] : []) : pasted;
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

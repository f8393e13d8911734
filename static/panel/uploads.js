// Uploads to the workspace, one at a time, since a browser has few connections to spare.
import { oversize, postFile, uploadChip } from "../js/uploading.js";
import { confirmDialog, toast } from "../js/dialogs.js";
import { find } from "../js/dom.js";
import { state } from "../js/state.js";
import { t } from "../js/words.js";
import { unfold } from "./tree.js";
import { complain, refresh } from "./view.js";

const ARCHIVE = /\.(zip|tar|tgz|tbz2|txz|tar\.(gz|bz2|xz))$/i;

const input = /** @type {HTMLInputElement} */ (find("#workspaceInput"));
const tray = find("#panelUploads");
let queue = Promise.resolve();
let chosenFolder = "";

/** @param {string} folder */
export function chooseFiles(folder) {
  chosenFolder = folder;
  input.click();
}

/**
 * @param {{file: File, folder: string}[]} files
 * @param {string} into
 */
export async function upload(files, into) {
  const chat = state.chat ?? "";
  const archives = files.filter(({ file, folder }) => folder === into && ARCHIVE.test(file.name));
  const names = archives.map(({ file }) => t("join-quoted", { text: file.name })).reduce((first, next) => (first ? t("join-comma", { first, next }) : next), "");
  const message = t("file-unpack-note", { names, count: archives.length });
  const question = { title: t("file-unpack-title"), message, confirmLabel: t("file-unpack"), cancelLabel: t("file-keep-packed") };
  const unpacks = archives.length > 0 && (await confirmDialog(question));
  unfold(into);
  for (const entry of files) {
    const fields = { session_id: chat, path: entry.folder, extract: unpacks && archives.includes(entry) ? "1" : "0" };
    const tooLarge = oversize(entry.file);
    if (tooLarge) complain(tooLarge);
    else enqueue(entry.file, fields);
  }
}

/**
 * @param {File} file
 * @param {Record<string, string>} fields
 */
function enqueue(file, fields) {
  const cancel = new AbortController();
  const chip = uploadChip(file.name, () => cancel.abort());
  const leave = () => {
    chip.remove();
    tray.hidden = !tray.children.length;
  };
  cancel.signal.addEventListener("abort", leave);
  tray.append(chip);
  tray.hidden = false;
  queue = queue.then(async () => {
    try {
      const answer = await postFile("api/workspace/upload", fields, file, find("progress", chip), cancel.signal);
      if (answer?.extract_error) complain(t("file-not-unpacked", { name: file.name, cause: answer.localized ?? answer.extract_error }));
      else if (answer && answer.filename !== file.name) toast(t("file-stored-as", { name: file.name, stored: answer.filename }));
    } catch (error) {
      complain(/** @type {Error} */ (error).message);
    }
    leave();
    if (tray.hidden) refresh();
  });
}

input.addEventListener("change", () => {
  upload([...(input.files ?? [])].map((file) => ({ file, folder: chosenFolder })), chosenFolder);
  input.value = "";
});

addEventListener("beforeunload", (event) => tray.hidden || event.preventDefault());

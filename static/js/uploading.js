// Sending one file, with its progress on a chip.
import { cause, goToLogin } from "./api.js";
import { find } from "./dom.js";
import { t } from "./words.js";

const MAX_BYTES = Number(document.body.dataset.maxUpload);

const chipTemplate = /** @type {HTMLTemplateElement} */ (find("#attachChip"));

/**
 * @param {File} file
 * @returns {string | null} why it cannot be sent
 */
export function oversize(file) {
  return file.size > MAX_BYTES ? t("upload-too-large", { name: file.name, size: MAX_BYTES / 2 ** 20 }) : null;
}

/**
 * @param {string} name
 * @param {() => void} remove
 */
export function uploadChip(name, remove) {
  const chip = find(".file-chip", /** @type {DocumentFragment} */ (chipTemplate.content.cloneNode(true)));
  find("bdi", chip).textContent = name;
  find("progress", chip).setAttribute("value", "0");
  Object.assign(find("button", chip), { ariaLabel: t("upload-remove", { name }), onclick: remove });
  return chip;
}

/**
 * @param {string} url
 * @param {Record<string, string>} fields
 * @param {File} file
 * @param {Element} bar
 * @param {AbortSignal} signal
 * @returns {Promise<any>} the answer, or null if it was cancelled. Rejects with the cause in words
 */
export function postFile(url, fields, file, bar, signal) {
  if (signal.aborted) return Promise.resolve(null);
  const [request, form] = [new XMLHttpRequest(), new FormData()];
  for (const [name, value] of Object.entries({ ...fields, file })) form.set(name, value);
  signal.addEventListener("abort", () => request.abort());
  request.open("POST", url);
  request.setRequestHeader("X-Hermes-CSRF-Token", window.__HERMES_CONFIG__.csrfToken);
  request.upload.onprogress = ({ loaded, total }) => bar.setAttribute("value", String(loaded / total));
  return new Promise((resolve, reject) => {
    request.onabort = () => resolve(null);
    request.onerror = () => reject(new Error(t("upload-unanswered", { name: file.name })));
    request.onload = () => {
      if (request.status === 401) goToLogin();
      if (request.status === 200) resolve(JSON.parse(request.responseText));
      else reject(new Error(t("upload-failed", { name: file.name, cause: cause({ response: request, text: request.responseText }) })));
    };
    request.send(form);
  });
}

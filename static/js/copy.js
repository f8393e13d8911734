import { copyText } from "./clipboard.js";
import { toast } from "./dialogs.js";
import { find, onClick } from "./dom.js";
import { t } from "./words.js";

const CONFIRMATION_MS = 1500;

/**
 * @param {string} text
 * @returns {Promise<boolean>} whether it worked
 */
export async function copy(text) {
  const hasCopied = await copyText(text);
  if (!hasCopied) toast(t("copy-refused"));
  return hasCopied;
}

onClick("[data-copy]", async (button) => {
  if (!(await copy(button.dataset.copy ?? ""))) return;
  button.classList.add("copied");
  setTimeout(() => button.classList.remove("copied"), CONFIRMATION_MS);
});

onClick(".code-copy", async (button) => {
  const code = find("code", button.closest(".code-block") ?? button).textContent ?? "";
  // A final line break would run a command the moment that it is pasted.
  if (!(await copy(code.replace(/\n$/, "")))) return;
  button.textContent = t("action-copied");
  button.classList.add("copied");
  setTimeout(() => {
    button.textContent = t("action-copy");
    button.classList.remove("copied");
  }, CONFIRMATION_MS);
});

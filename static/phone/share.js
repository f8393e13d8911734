// Puts what another app has shared into the composer. Nothing is sent.
import { replaceAddress } from "../js/address.js";
import { attach } from "../js/attachments.js";
import { addToDraft } from "../js/composer.js";
import { confirmDialog } from "../js/dialogs.js";
import { showFailure } from "../js/requests.js";
import { state } from "../js/state.js";
import { t } from "../js/words.js";

/** @param {string} id under which the service worker holds it */
export async function take(id) {
  replaceAddress(state.chat);
  const cache = await window.caches?.open(`hermes-shared ${document.baseURI}`);
  const held = `shared/${encodeURIComponent(id)}`;
  const form = await (await cache?.match(held))?.formData();
  if (!form) return showFailure(t("shared-lost"));

  const parts = [...new Set(["title", "text", "url"].map((name) => String(form.get(name) ?? "").replaceAll("\r\n", "\n").trim()))];
  // Apps often repeat the title or the link in the text.
  const text = parts.filter((part) => part && !parts.some((other) => other !== part && other.includes(part))).join("\n");
  if (text) addToDraft(text);
  await cache.delete(held);

  // Any site can post to the share target, so a file reaches the server only with a yes.
  const files = form.getAll("files").filter((file) => file instanceof File).filter(({ name }) => name);
  const question = { title: t("shared-attach"), message: files.map(({ name }) => name).join(", "), confirmLabel: t("composer-attach") };
  if (files.length && (await confirmDialog(question))) await attach(files);
}

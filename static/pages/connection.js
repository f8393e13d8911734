// The Connection screen: it shows the last probes at once, then asks for new ones.
import { copyText } from "../js/clipboard.js";
import { find, onClick } from "../js/dom.js";
import { t } from "../js/words.js";

const TOAST_MS = 3000;

/** @param {string} text */
function tell(text) {
  find("#toast").textContent = text;
  setTimeout(() => find("#toast").replaceChildren(), TOAST_MS);
}

async function check() {
  find("#report").ariaBusy = "true";
  const response = await fetch("ui/connection").catch(() => null);
  if (response?.status === 401) return location.reload();
  if (!response?.ok) {
    find("#report").ariaBusy = null;
    return tell(t("connection-stale"));
  }
  const template = Object.assign(document.createElement("template"), { innerHTML: await response.text() });
  const focused = document.activeElement?.id;
  for (const part of [...template.content.children]) find(`#${part.id}`).replaceWith(part);
  if (focused) document.getElementById(focused)?.focus();
}

onClick("#btnCheck", check);
onClick("#btnCopyReport", async ({ dataset }) => tell((await copyText(dataset.report ?? "")) ? t("connection-copied") : t("copy-refused")));
check();

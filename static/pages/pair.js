// The page that a pairing code opens. It waits for a tap, so that a link preview cannot spend the code.
import { fetchJson } from "../js/api.js";
import { find } from "../js/dom.js";
import { t } from "../js/words.js";

const button = /** @type {HTMLButtonElement} */ (find("#btnPair"));

/** @param {string} message */
function giveUp(message) {
  find(".form-error").textContent = message;
  button.hidden = true;
  find("#btnOtherWay").hidden = false;
}

button.addEventListener("click", async () => {
  button.disabled = true;
  await fetchJson("api/auth/pair", { code: location.hash.slice(1) }).then(
    () => location.replace(document.baseURI),
    ({ status, message }) => (status === 401 ? giveUp(message) : (find(".form-error").textContent = message)),
  );
  button.disabled = false;
});

// A new code can open in the tab that still shows the last one.
addEventListener("hashchange", () => location.reload());
if (!location.hash) giveUp(t("signin-pair-no-code"));

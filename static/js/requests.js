// What the chat page's htmx requests share: the CSRF token, and a visible cause when one fails.
import { cause, goToLogin, signOut } from "./api.js";
import { toast } from "./dialogs.js";
import { find, onClick, onOwnRequest } from "./dom.js";
import { closeDrawer } from "./frame.js";
import { screen } from "./screen.js";
import { follow, state } from "./state.js";
import { t } from "./words.js";

const failureNotice = find("#actionNotice");

/**
 * Posts from a script. A failure is shown like that of any control.
 * @param {string} url
 * @param {Record<string, string>} [values]
 * @returns {Promise<Headers | null>} null if it failed
 */
export async function post(url, values = {}) {
  // htmx queues the requests of one element and says how each ended only by event, so each gets its own.
  const source = document.body.appendChild(document.createElement("data"));
  /** @type {Headers | null} */
  let headers = null;
  onOwnRequest(source, "htmx:after:request", ({ response }) => {
    if (response && response.status < 400) headers = response.headers;
  });
  await htmx.ajax("POST", url, { source, values });
  source.remove();
  return headers;
}

/** @param {string} message */
export function showFailure(message) {
  const inDialog = document.querySelector("dialog[open] .form-error");
  if (inDialog) return void (inDialog.textContent = message);
  if (screen) return toast(message, { tone: "error" });
  find("span", failureNotice).textContent = message;
  failureNotice.hidden = false;
  closeDrawer();
}

document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  ctx.request.headers["X-Hermes-CSRF-Token"] = window.__HERMES_CONFIG__.csrfToken;
  failureNotice.hidden = true;
});

document.addEventListener("htmx:response:error", ({ detail: { ctx } }) => {
  if (ctx.response?.status === 401) goToLogin();
  else showFailure(cause(ctx));
});

document.addEventListener("htmx:error", () => {
  showFailure(t("sending-unanswered"));
});

addEventListener("hermes:reconnected", () => {
  if (find("span", failureNotice).textContent === t("sending-unanswered")) failureNotice.hidden = true;
});

find("button", failureNotice).addEventListener("click", () => (failureNotice.hidden = true));

follow((previous) => {
  if (previous?.chat !== state.chat) failureNotice.hidden = true;
});

onClick("#btnSignOut", () => signOut().catch(({ message }) => showFailure(message)));

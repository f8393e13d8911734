// What every request of the page shares: its CSRF token, and a visible cause when it fails.
import { find, onOwnRequest } from "./dom.js";
import { closeDrawer } from "./frame.js";
import { follow, state } from "./state.js";

const notice = find("#actionNotice");

window.__HERMES_CONFIG__ = { csrfToken: document.body.dataset.csrfToken ?? "" };

export function goToLogin() {
  const next = `/${location.href.slice(document.baseURI.length)}`;
  location.assign(`login?${new URLSearchParams({ next })}`);
}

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
  find("span", notice).textContent = message;
  notice.hidden = false;
  closeDrawer();
}

/**
 * A piece of the page's markup.
 * @param {string} url
 * @returns {Promise<string>} rejects with the cause in words
 */
export async function fetchMarkup(url) {
  const { response, text } = await fetchText(url);
  if (!response.ok) throw new Error(cause({ response, text }));
  return text;
}

export class ApiError extends Error {
  status = 0;
  code = "";
}

/**
 * Gets JSON, or posts it if there is a body.
 * @param {string} url
 * @param {object} [body]
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>} rejects with an ApiError that gives the cause in words
 */
export async function fetchJson(url, body, signal) {
  const headers = { "Content-Type": "application/json", "X-Hermes-CSRF-Token": window.__HERMES_CONFIG__.csrfToken };
  const { response, text } = await fetchText(url, body ? { method: "POST", headers, body: JSON.stringify(body), signal } : { signal });
  if (response.ok) return JSON.parse(text);
  const code = response.headers.get("content-type") === "application/json" ? JSON.parse(text).code : "";
  throw Object.assign(new ApiError(cause({ response, text })), { status: response.status, code });
}

/**
 * @param {string} url
 * @param {RequestInit} [options]
 */
async function fetchText(url, options) {
  try {
    const response = await fetch(url, options);
    if (response.status === 401) goToLogin();
    return { response, text: await response.text() };
  } catch {
    throw new ApiError("The server did not answer.");
  }
}

/** @param {{response?: {status: number}, text?: string}} answer */
export function cause({ response, text = "" }) {
  try {
    const { error, request_id: id } = JSON.parse(text);
    if (typeof error === "string") return error + (id ? `. The server's log has the cause, under ${id}.` : "") + advice(error);
  } catch {
    // The answer is not ours, but probably a proxy's.
  }
  const words = new DOMParser().parseFromString(text, "text/html").body.textContent?.trim().replace(/\s+/g, " ");
  return `The request failed with HTTP ${response?.status}${words ? `: ${words.slice(0, 200)}` : "."}`;
}

/** @param {string} error */
function advice(error) {
  if (!error.startsWith("Cross-origin mismatch")) return "";
  return `. Have the proxy pass on the Host header, or add ${location.origin} to HERMES_WEBUI_ALLOWED_ORIGINS.`;
}

document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  ctx.request.headers["X-Hermes-CSRF-Token"] = window.__HERMES_CONFIG__.csrfToken;
  notice.hidden = true;
});

document.addEventListener("htmx:response:error", ({ detail: { ctx } }) => {
  if (ctx.response?.status === 401) goToLogin();
  else showFailure(cause(ctx));
});

document.addEventListener("htmx:error", () => {
  showFailure("The server did not answer. Check the connection and try again. A message is never sent twice.");
});

find("button", notice).addEventListener("click", () => (notice.hidden = true));

follow((previous) => {
  if (previous?.chat !== state.chat) notice.hidden = true;
});

const signOut = document.getElementById("btnSignOut");
if (signOut) onOwnRequest(signOut, "htmx:after:request", ({ response }) => response?.status === 200 && goToLogin());

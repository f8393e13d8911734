// Calls to the server from any page: the CSRF token, the way to the login, and a failure's cause in words.
import { t } from "./words.js";

window.__HERMES_CONFIG__ = { csrfToken: document.body.dataset.csrfToken ?? "" };

/** The page is on its way there already, or its login is being replaced. */
let isLoginAwaited = false;
addEventListener("pageshow", () => (isLoginAwaited = false));

/**
 * Stays on the page while a request ends its login and brings the next.
 * @template T
 * @param {Promise<T>} request
 */
export function whileLoginChanges(request) {
  isLoginAwaited = true;
  return request.finally(() => (isLoginAwaited = false));
}

export function goToLogin() {
  if (isLoginAwaited) return;
  isLoginAwaited = true;
  const next = `/${location.href.slice(document.baseURI.length)}`;
  location.assign(`login?${new URLSearchParams({ next })}`);
}

export async function signOut() {
  const { trusted_logout_url: proxyPage } = await whileLoginChanges(fetchJson("api/auth/logout", {}));
  if (!proxyPage) return goToLogin();
  isLoginAwaited = true;
  location.assign(proxyPage);
}

/**
 * A piece of the page's markup.
 * @param {string} url
 * @param {AbortSignal} [signal]
 * @returns {Promise<string>} rejects with the cause in words
 */
export async function fetchMarkup(url, signal) {
  const { response, text } = await fetchText(url, { signal });
  if (!response.ok) throw new Error(cause({ response, text }));
  return text;
}

export class ApiError extends Error {
  status = 0;
  code = "";
  /** The API's own words, which are the same in every language. */
  english = "";
}

/**
 * Gets JSON, or posts it if there is a body.
 * @param {string} url
 * @param {object} [body] a file is sent as it is
 * @param {AbortSignal} [signal]
 * @param {string} [method]
 * @returns {Promise<any>} rejects with an ApiError that gives the cause in words
 */
export async function fetchJson(url, body, signal, method = "POST") {
  const headers = { "Content-Type": "application/json", "X-Hermes-CSRF-Token": window.__HERMES_CONFIG__.csrfToken };
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  const { response, text } = await fetchText(url, body ? { method, headers, body: sent, signal } : { signal });
  if (response.ok) return JSON.parse(text);
  const { code = "", error: english = "" } = response.headers.get("content-type") === "application/json" ? JSON.parse(text) : {};
  throw Object.assign(new ApiError(cause({ response, text })), { status: response.status, code, english });
}

/**
 * @param {string} url
 * @param {RequestInit} [options]
 */
async function fetchText(url, options) {
  try {
    const response = await fetch(url, options);
    // On a page for signing in, this is the answer to an attempt.
    if (response.status === 401 && "csrfToken" in document.body.dataset) goToLogin();
    return { response, text: await response.text() };
  } catch {
    throw new ApiError(t("request-unanswered"));
  }
}

/** @param {{response?: {status: number}, text?: string}} answer */
export function cause({ response, text = "" }) {
  try {
    const { error, localized: words = error, request_id: id } = JSON.parse(text);
    if (id) return t("request-logged", { cause: words, id });
    if (error.startsWith("Cross-origin mismatch")) return t("request-cross-origin", { cause: words, origin: location.origin });
    return words;
  } catch {
    // The answer is not ours, but probably a proxy's.
  }
  const words = new DOMParser().parseFromString(text, "text/html").body.textContent?.trim().replace(/\s+/g, " ");
  const status = response?.status ?? 0;
  return words ? t("request-failed-saying", { status, words: words.slice(0, 200) }) : t("request-failed", { status });
}

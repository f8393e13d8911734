// The agent's speech routes, which take and give sound where the others have JSON.
import { ApiError, cause, goToLogin } from "../js/api.js";
import { t } from "../js/words.js";

/**
 * @param {Blob} recording
 * @param {AbortSignal} [signal]
 * @returns {Promise<string>}
 */
export async function transcribe(recording, signal) {
  const form = new FormData();
  form.set("file", recording, "speech.wav");
  return JSON.parse(await (await ask("api/transcribe", form, signal)).text()).transcript;
}

/**
 * @param {string} text
 * @param {AbortSignal} signal
 */
export function synthesize(text, signal) {
  return ask("api/tts", JSON.stringify({ text: text.toWellFormed() }), signal);
}

/** @param {unknown} error Whether it says that the agent is not set up for this, and not that it tried and failed. */
export function isUnavailable(error) {
  return error instanceof ApiError && error.code === "speech_unavailable";
}

/**
 * @param {string} url
 * @param {BodyInit} body
 * @param {AbortSignal} [signal]
 */
async function ask(url, body, signal) {
  const unanswered = () => Promise.reject(new ApiError(t("request-unanswered")));
  const response = await fetch(url, { method: "POST", headers: { "X-Hermes-CSRF-Token": window.__HERMES_CONFIG__.csrfToken }, body, signal }).catch(unanswered);
  const answer = await response.blob().catch(unanswered);
  if (response.ok) return answer;
  if (response.status === 401) goToLogin();
  const text = await answer.text();
  const { code = "" } = answer.type === "application/json" ? JSON.parse(text) : {};
  throw Object.assign(new ApiError(cause({ response, text })), { status: response.status, code });
}

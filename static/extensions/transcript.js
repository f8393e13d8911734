// Draws any messages as the transcript does.
import { parse } from "../js/patch.js";

/** @param {Hermes.Message} message */
function textOf({ content }) {
  return Array.isArray(content) ? content.map((part) => part?.text ?? "").filter(Boolean).join("\n") : String(content ?? "");
}

/**
 * Markdown is rendered on the server, and callers read the result as soon as the call returns.
 * @param {{role: string, text: string}[]} messages
 * @returns {string[]} none if the server cannot be had
 */
function rendered(messages) {
  const request = new XMLHttpRequest();
  try {
    request.open("POST", "ui/markdown", false);
    request.setRequestHeader("Content-Type", "application/json");
    request.setRequestHeader("X-Hermes-CSRF-Token", window.__HERMES_CONFIG__.csrfToken);
    request.send(JSON.stringify(messages, (_, value) => (typeof value === "string" ? value.toWellFormed() : value)));
    return request.status === 200 ? JSON.parse(request.responseText) : [];
  } catch {
    return [];
  }
}

/** @type {Window["renderTranscript"]} */
export function renderTranscript(element, messages, { skipEmpty = false } = {}) {
  const spoken = [...(messages ?? [])].filter((message) => message?.role && message.role !== "tool");
  const shown = spoken.map((message) => ({ role: String(message.role), text: textOf(message) })).filter(({ text }) => !skipEmpty || text.trim());
  const bodies = shown.length ? rendered(shown) : [];
  const rows = shown.map(({ role, text }, place) => {
    const [row] = parse('<div class="msg-row"><div class="msg-body" dir="auto" hx-ignore></div></div>');
    const body = row.children[0];
    row.setAttribute("data-role", role);
    if (place < bodies.length) body.innerHTML = role === "user" ? bodies[place] : `<div class="prose">${bodies[place]}</div>`;
    else body.textContent = text;
    return row;
  });
  element.replaceChildren(...rows);
  return element;
}

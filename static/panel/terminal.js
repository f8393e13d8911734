// The chat's shell. It runs on the server, and is joined again after a reload or a change of chat.
import { ApiError, fetchJson } from "../js/api.js";
import { find, onClick } from "../js/dom.js";
import { browserId } from "../js/live.js";
import { ensureChat } from "../js/navigation.js";
import { follow, state } from "../js/state.js";
import { t } from "../js/words.js";
import { panel } from "../js/workspace.js";
import { loadScreen } from "./screen.js";
import { complain, show, view, views } from "./view.js";

const POLL_MS = 150;
const RETRY_MS = 1500;
const MAX_INPUT = 2048;
/** @type {Record<string, string>} */
const KEYS = { Esc: "\x1b", Tab: "\t", "Ctrl+C": "\x03", "Ctrl+D": "\x04", "↑": "\x1b[A", "↓": "\x1b[B" };

/** @type {Attachment | null} */
let attachment = null;
/** Rises whenever what is wanted changes, so that a slow answer about something else is dropped. */
let round = 0;
let shell = { workspace: "", host: "", in_container: false };

class Attachment {
  #last = 0;
  #unsent = "";
  #isSending = false;
  #timer = 0;
  /** @type {EventSource | undefined} */
  #source;

  /**
   * @param {string} chat
   * @param {Xterm} screen
   * @param {boolean} isResumed
   */
  constructor(chat, screen, isResumed) {
    this.chat = chat;
    this.screen = screen;
    // Old output holds questions to the terminal, whose answers would now be typed at the prompt.
    this.isReplaying = isResumed;
    screen.reset();
    this.listeners = [screen.onData((data) => this.isReplaying || this.type(data)), screen.onResize(() => this.#resize())];
    this.#listen();
  }

  /** @param {string} data */
  async type(data) {
    this.#unsent += data;
    // One request at a time keeps the keys in order.
    if (this.#isSending) return;
    this.#isSending = true;
    while (this.#unsent) {
      const piece = [...this.#unsent.slice(0, 2 * MAX_INPUT + 1)].slice(0, MAX_INPUT).join("");
      this.#unsent = this.#unsent.slice(piece.length);
      await call("input", this.chat, { data: piece }).catch((error) => {
        this.#unsent = "";
        if (error.status !== 404) complain(t("terminal-input-lost", { cause: error.message }));
      });
    }
    this.#isSending = false;
  }

  end() {
    this.#source?.close();
    clearTimeout(this.#timer);
    for (const listener of this.listeners) listener.dispose();
  }

  #listen() {
    const source = new EventSource(`ui/chats/${this.chat}/terminal?${new URLSearchParams({ after: String(this.#last), browser: browserId() })}`);
    this.#source = source;
    source.onmessage = ({ data }) => {
      const { text, last, exitCode, mustPoll } = JSON.parse(data);
      this.#last = last;
      this.screen.write(text, this.isReplaying ? () => this.#redraw() : undefined);
      if (exitCode !== null) return showIdle(exitCode > 0 ? t("terminal-ended-with", { code: exitCode }) : t("terminal-ended"));
      if (mustPoll) this.#after(POLL_MS, () => this.#listen());
    };
    source.onerror = () => this.#after(RETRY_MS, () => this.#recover());
  }

  async #recover() {
    const error = await this.#resize();
    if (attachment !== this) return;
    if (error?.status === 404) showIdle(t("terminal-ended"));
    else this.#listen();
  }

  /**
   * @param {number} delay
   * @param {() => void} then
   */
  #after(delay, then) {
    this.#source?.close();
    this.#timer = setTimeout(then, delay);
  }

  /** A change of size makes a full-screen program draw itself again. */
  async #redraw() {
    if (!this.isReplaying) return;
    this.isReplaying = false;
    if (this.screen.buffer.active.type === "alternate") await this.#resize(this.screen.rows - 1);
    await this.#resize();
  }

  /** @returns {Promise<ApiError | undefined>} */
  #resize(rows = this.screen.rows) {
    return call("resize", this.chat, { rows, cols: this.screen.cols }).then(() => undefined, (error) => error);
  }
}

export function openTerminal() {
  show({ name: "terminal" });
  return connect(true);
}

/**
 * @param {string} action
 * @param {string | null} chat
 * @param {object} [body]
 */
function call(action, chat, body) {
  return fetchJson(`api/terminal/${action}`, { session_id: chat, ...body });
}

/**
 * @param {boolean} mayStart whether the user has asked for a shell, and is not just passing through a chat
 * @param {boolean} [restart]
 */
async function connect(mayStart, restart = false) {
  const own = ++round;
  const isWanted = () => own === round;
  if (view.name !== "terminal" || panel.hidden || document.hidden) return detach();
  if (attachment?.chat === state.chat && !restart) return void (mayStart && attachment.screen.focus());
  detach();
  try {
    const chat = await ensureChat();
    const running = restart ? null : await call("start", chat, { resume: true }).catch((error) => (error.status === 404 ? null : Promise.reject(error)));
    if (!isWanted() || !chat) return;
    if (!running && !mayStart) return showIdle(t("terminal-idle"));
    showParts(true);
    const screen = await loadScreen();
    shell = running ?? (await call("start", chat, { rows: screen.rows, cols: screen.cols, restart }));
    if (!isWanted()) return;
    showPlace();
    attachment = new Attachment(chat, screen, Boolean(running));
    if (mayStart) screen.focus();
  } catch (error) {
    if (isWanted()) showIdle(/** @type {Error} */ (error).message, !(error instanceof ApiError && [400, 403].includes(error.status)));
  }
}

function showPlace() {
  const isLeftBehind = Boolean(state.workspace) && shell.workspace !== state.workspace;
  const { host, workspace: path, in_container: isInContainer } = shell;
  const machine = t(isInContainer ? "terminal-in-container" : "terminal-on-host", { host });
  const textContent = isLeftBehind ? t("terminal-left-behind", { folder: path.split("/").at(-1) ?? "", host }) : machine;
  const title = t(isInContainer ? "terminal-in-container-hint" : "terminal-on-host-hint", { host, path });
  Object.assign(find("#terminalPlace"), { textContent, title });
  find("#btnTerminalHere").hidden = !isLeftBehind;
}

function detach() {
  attachment?.end();
  attachment = null;
}

/**
 * @param {string} text
 * @param {boolean} [canStart]
 */
function showIdle(text, canStart = true) {
  // The last words of a shell that has ended often say why.
  const [hasEnded, hadFocus] = [Boolean(attachment), find("#panelTerminal").contains(document.activeElement)];
  detach();
  showParts(false);
  find("#terminalScreen").hidden = !hasEnded;
  find("#terminalIdle p").textContent = text;
  find("#btnTerminalStart").hidden = !canStart;
  if (hadFocus) find("#btnTerminalStart").focus();
}

/** @param {boolean} isRunning */
function showParts(isRunning) {
  for (const id of ["#terminalBar", "#terminalScreen", "#terminalKeys"]) find(id).hidden = !isRunning;
  find("#terminalIdle").hidden = isRunning;
}

views.addEventListener("show", () => connect(false));
panel.addEventListener("hermes:toggle", () => connect(false));
document.addEventListener("visibilitychange", () => connect(false));
onClick("#btnTerminalStart, .panel-tabs [data-tab=terminal]", () => connect(true));
follow(showPlace);
onClick("#btnTerminalHere", () => connect(true, true));
onClick("#btnTerminalEnd", () => call("close", state.chat).catch(({ message }) => complain(message)));
onClick("#terminalKeys button", ({ textContent }) => {
  attachment?.type(KEYS[textContent ?? ""]);
  attachment?.screen.focus();
});
connect(false);

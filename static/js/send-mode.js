// What a message does to a running reply. The choice is kept in this browser.
import { find } from "./dom.js";
import { follow, state } from "./state.js";
import { recall, remember } from "./storage.js";
import { t } from "./words.js";

/** @type {Record<string, string>} */
const SEND_LABELS = { steer: t("sending-steer"), queue: t("sending-queue"), interrupt: t("sending-interrupt") };

const select = /** @type {HTMLSelectElement} */ (find("#sendMode"));
const sendButton = find("#btnSend");

export function sendMode() {
  return select.value;
}

function showSendMode() {
  /** @type {Record<string, string | null>} */
  const lacks = { steer: state.lacks.steer, interrupt: state.lacks.stop };
  for (const option of select.options) {
    option.disabled = Boolean(lacks[option.value]);
    option.title = lacks[option.value] ?? "";
  }
  const chosen = recall("hermes-send-mode") ?? state.usualSendMode;
  select.value = Object.hasOwn(SEND_LABELS, chosen) && !lacks[chosen] ? chosen : "queue";
  select.title = Object.values(lacks).filter(Boolean).join("\n");
  select.hidden = !state.turn;
  label();
}

function label() {
  sendButton.title = sendButton.ariaLabel = state.turn ? SEND_LABELS[select.value] : t("action-send");
}

select.addEventListener("change", () => {
  remember("hermes-send-mode", select.value);
  label();
});
follow(showSendMode);

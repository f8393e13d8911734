// Guards the approval card against answers that were not meant for it. It never takes the focus.
import { confirmDialog } from "./dialogs.js";
import { distanceToEnd, find, ignoreRepeatClicks } from "./dom.js";

/** A card can take another's place just as a click is on its way. */
const SETTLE_MS = 700;

class ApprovalActions extends HTMLElement {
  #states = this.attachInternals().states;
  #removal = new AbortController();

  connectedCallback() {
    setTimeout(() => this.#states.add("settled"), SETTLE_MS);
    this.parentElement?.addEventListener("htmx:confirm", this.#confirm);
  }

  disconnectedCallback() {
    // A morph may only be moving the card.
    queueMicrotask(() => this.isConnected || this.#removal.abort());
  }

  /** @param {GlobalEventHandlersEventMap["htmx:confirm"]} event */
  #confirm = async (event) => {
    event.preventDefault();
    const { ctx, issueRequest, dropRequest } = event.detail;
    const { confirmTitle: title = "", confirmLabel = "" } = /** @type {HTMLElement} */ (event.target).dataset;
    const question = { title, message: ctx.confirm ?? "", confirmLabel, danger: true };
    if (await confirmDialog(question, this.#removal.signal)) issueRequest();
    else dropRequest();
  };
}

/** Says so while part of the command is out of sight, since many scroll bars are invisible. */
class MoreBelow extends HTMLElement {
  #states = this.attachInternals().states;

  connectedCallback() {
    const command = find(".approval-command", this.parentElement ?? this);
    const update = () => {
      if (distanceToEnd(command) > 4) this.#states.add("shown");
      else this.#states.delete("shown");
    };
    command.addEventListener("scroll", update, { passive: true });
    new ResizeObserver(update).observe(command);
  }
}

customElements.define("approval-actions", ApprovalActions);
customElements.define("more-below", MoreBelow);

// The second half of a slow double click could still land on the next card.
ignoreRepeatClicks("approval-actions button");

// The inbox's controls. It is drawn anew whenever the count in the title bar says that something has changed.
import { fetchJson } from "../js/api.js";
import { toast } from "../js/dialogs.js";
import { find, ignoreRepeatClicks, onClick } from "../js/dom.js";
import { post } from "../js/requests.js";
import { screen } from "../js/screen.js";
import { follow } from "../js/state.js";
import { act, drawn, refresh, view } from "./index.js";

/** As long as a new card takes to settle. */
const SHIFT_MS = 700;

const stampNow = () => find("#inboxMark").dataset.stamp;
let stamp = stampNow();
let cards = "";
let shiftTimer = 0;

/** Shows the way to the rest of a text that has no room. */
class InboxText extends HTMLElement {
  #states = this.attachInternals().states;
  #observer = new ResizeObserver(() => {
    if (this.scrollHeight > this.clientHeight + 1) this.#states.add("overflows");
    else this.#states.delete("overflows");
  });

  connectedCallback() {
    for (const part of [this, ...this.children]) this.#observer.observe(part);
  }

  disconnectedCallback() {
    this.#observer.disconnect();
  }
}

customElements.define("inbox-text", InboxText);

follow(() => {
  if (stamp !== (stamp = stampNow()) && screen === "inbox") refresh();
});

drawn.addEventListener("inbox", () => {
  // When one card goes, the next moves under the pointer.
  if (cards !== (cards = [...view.querySelectorAll(".approval-card")].map(({ id }) => id).join())) {
    view.classList.add("shifting");
    clearTimeout(shiftTimer);
    shiftTimer = setTimeout(() => view.classList.remove("shifting"), SHIFT_MS);
  }
  const address = view.querySelector("input[name=url]");
  if (address instanceof HTMLInputElement) address.value ||= document.baseURI.replace(/\/$/, "");
});

onClick("#inboxPanel [data-marks]", async (button) => {
  const buttons = () => /** @type {HTMLElement[]} */ ([...view.querySelectorAll("[data-marks]")]);
  const place = buttons().indexOf(button);
  await act(button, () => fetchJson("api/inbox/read", JSON.parse(button.dataset.marks ?? "{}")));
  if (!button.isConnected) (buttons()[place] ?? view).focus({ preventScroll: true });
});
ignoreRepeatClicks("#inboxPanel :is([data-marks], [data-revoke], [data-ask-again])");

onClick("#inboxPanel [data-revoke]", (button) =>
  act(button, async () => {
    const { revoke: pattern, chat } = button.dataset;
    const answer = await fetchJson("api/approval/grants/revoke", { pattern, session_id: chat });
    if (answer.needs_restart) find("#grantRevoked").hidden = false;
  }),
);
onClick("[data-ask-again]", (button) => act(button, () => post(`ui/chats/${button.dataset.askAgain}/skip-approvals/false`)));

view.addEventListener("submit", async (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!form.matches("[data-plugin]")) return;
  event.preventDefault();
  const done = event.submitter?.dataset.done;
  if ((await act(form, () => fetchJson("api/inbox/plugin/install", Object.fromEntries(new FormData(form))))) && done) toast(done);
});
onClick("#btnPluginOff", (button) => act(button, () => fetchJson("api/inbox/plugin/disable", {})));

// Signing in to a provider with a code. The wait goes on while another panel or the chat is open.
import { fetchJson } from "../js/api.js";
import { toast } from "../js/dialogs.js";
import { find, onClick } from "../js/dom.js";
import { view } from "./index.js";
import { onDrawn, onSubmit, proceed, showFailure } from "./provider-forms.js";

const MAX_FAILED_POLLS = 5;

/** @typedef {{provider: string, flow_id: string, user_code: string, verification_uri: string, poll_interval_seconds: number}} Login */

/** @type {Login | null} */
let current = null;

/** @param {Login | null} login */
function show(login) {
  current = login;
  if (!view.querySelector("#deviceLogin")) return;
  find("#deviceLogin").hidden = !login;
  find("#deviceCode").textContent = login?.user_code ?? "";
  if (login) find("#devicePage").setAttribute("href", login.verification_uri);
}

/**
 * @param {Login} login
 * @returns {Promise<{status: string, error?: string} | null>} null if it was cancelled
 */
async function outcome(login) {
  for (let failures = 0; ; ) {
    await new Promise((resolve) => setTimeout(resolve, login.poll_interval_seconds * 1000));
    if (current !== login) return null;
    try {
      const answer = await fetchJson(`api/onboarding/oauth/poll?${new URLSearchParams({ flow_id: login.flow_id })}`);
      if (answer.status !== "pending") return current === login ? answer : null;
      failures = 0;
    } catch (error) {
      if (++failures === MAX_FAILED_POLLS) return { status: "error", error: /** @type {Error} */ (error).message };
    }
  }
}

/**
 * @param {Login} login
 * @param {DOMStringMap} words
 */
async function awaitApproval(login, { done = "", expired = "" }) {
  const answer = await outcome(login);
  if (!answer) return;
  show(null);
  if (answer.status !== "success") return showFailure("loginForm", answer.error ?? expired);
  toast(done);
  await proceed({ step: "model", provider: login.provider });
}

onSubmit("loginForm", async (form, button) => {
  const login = await fetchJson("api/onboarding/oauth/start", { provider: button.value });
  show(login);
  form.querySelector("a")?.focus();
  awaitApproval(login, form.dataset);
});

onClick("#btnCancelLogin", () => {
  const flow = current?.flow_id;
  show(null);
  find(".login-choices button").focus();
  fetchJson("api/onboarding/oauth/cancel", { flow_id: flow }).catch((error) => showFailure("loginForm", error.message));
});

onDrawn(() => show(current));

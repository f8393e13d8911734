// Staging, committing, branches, the worktree, and reverting a turn.
import { fetchJson } from "../js/api.js";
import { ask } from "../js/ask.js";
import { confirmDialog, toast } from "../js/dialogs.js";
import { find, ignoreRepeatClicks, isImeKey, onClick } from "../js/dom.js";
import { state } from "../js/state.js";
import { recall, remember } from "../js/storage.js";
import { panel } from "../js/workspace.js";
import { apiOfThisChat, attempt, back, view, views } from "./view.js";

const messageBox = () => /** @type {HTMLTextAreaElement | null} */ (panel.querySelector(".commit-message"));

/** @typedef {ReturnType<typeof pressed>} Press */

/** Git runs one command at a time in a repository, so quick clicks wait their turn. */
let queue = Promise.resolve();

/**
 * @param {HTMLTextAreaElement} box
 * @param {string} text
 */
function setMessage(box, text) {
  box.value = text;
  // It may have been drawn anew meanwhile.
  Object.assign(document.getElementById(box.id) ?? {}, { value: text });
  remember(`hermes-${box.id}`, text || null);
}

/**
 * All that a press meant, taken at once, since it may have to wait while the page moves on.
 * @param {HTMLElement} control
 */
function pressed(control) {
  const [box, shown] = [messageBox(), view];
  // With nothing staged, a commit takes every change.
  const takesAll = Boolean(panel.querySelector("#btnCommit[data-all]"));
  return {
    api: apiOfThisChat(),
    data: { ...control.dataset },
    box,
    message: box?.value ?? "",
    suffix: takesAll ? "-selected" : "",
    paths: takesAll ? ["."] : undefined,
    isInDiff: shown.name === "diff",
    leave: () => view === shown && back(),
  };
}

/**
 * @param {Press} press
 * @param {object} [more]
 */
async function changeFile({ api, data, isInDiff, leave }, more) {
  await api(`git/${data.git}`, { path: data.path, ...more });
  if (isInDiff) leave();
}

/** @param {Press} press */
async function sync({ api, data: { git: action = "" } }) {
  const { status } = await api(`git/${action}`);
  const news = status.behind ? `${status.behind} commit${status.behind === 1 ? "" : "s"} to pull.` : "Nothing new to pull.";
  toast({ push: `Pushed to ${status.upstream}.`, pull: `Up to date with ${status.upstream}.` }[action] ?? news);
}

/** @type {Record<string, (press: Press) => Promise<unknown>>} */
const ACTIONS = {
  stage: changeFile,
  unstage: changeFile,
  async discard(press) {
    const [{ path }, isNew] = [press.data, "isNew" in press.data];
    const message = isNew ? `“${path}” is new, so it will be deleted.` : `The changes to “${path}” that are not staged will be lost.`;
    const question = { title: "Discard this?", message: `${message} This cannot be undone.`, confirmLabel: "Discard", danger: true };
    if (await confirmDialog(question)) await changeFile(press, { delete_untracked: isNew });
  },
  async suggest({ api, box, message: before, suffix, paths }) {
    const { message, by_model: isByModel } = await api(`git/commit-message${suffix}`, { paths });
    if (!box || box.value !== before) return;
    const question = { title: "Replace your message?", message, confirmLabel: "Replace" };
    if (!before.trim() || (await confirmDialog(question))) setMessage(box, message);
    if (!isByModel) toast("Made from the file names. With the agent's dashboard connected, the model writes it.");
  },
  async commit({ api, box, message, suffix, paths }) {
    if (!box || !message.trim()) {
      box?.focus();
      return toast("Write a message first, or have one suggested.");
    }
    const { commit } = await api(`git/commit${suffix}`, { message, paths });
    if (box.value.startsWith(message)) setMessage(box, box.value.slice(message.length).trimStart());
    toast(`Committed as ${commit}.`);
  },
  fetch: sync,
  pull: sync,
  push: sync,
};

/**
 * Shows that a control is at work, and takes no second press of it meanwhile.
 * @param {HTMLElement} control
 * @param {() => Promise<unknown>} action
 * @param {boolean} [waitsItsTurn]
 */
function work(control, action, waitsItsTurn = true) {
  if (control.getAnimations().length) return;
  // An animation survives a morph, which a class would not.
  const pulse = control.animate({ opacity: [0.6, 0.3] }, { duration: 600, direction: "alternate", iterations: Infinity });
  const done = (waitsItsTurn ? queue : Promise.resolve()).then(() => attempt(action)).finally(() => pulse.cancel());
  if (waitsItsTurn) queue = done;
}

ignoreRepeatClicks("[data-git], [data-restore]");

onClick("[data-git]", (button) => {
  const press = pressed(button);
  work(button, () => ACTIONS[press.data.git ?? ""](press), press.data.git !== "suggest");
});

onClick("[data-switch]", (button) => {
  const [{ api, data, leave }, { chat }] = [pressed(button), state];
  work(button, async () => {
    const { dirty } = (await fetchJson(`api/git-info?session_id=${chat}`)).git;
    const message = "Your uncommitted changes will be put aside, and come back when you return to this branch.";
    if (dirty && !(await confirmDialog({ title: "Stash and switch?", message, confirmLabel: "Stash and switch" }))) return;
    // Also with nothing to put aside, since this is what brings the other branch's changes back.
    const answer = await api("git/stash-checkout", { ref: data.switch, mode: data.mode });
    leave();
    toast(`Now on ${answer.current_branch}${answer.restored_stash ? ", with its stashed changes back" : ""}.`);
    if (answer.restore_error) throw new Error(answer.restore_error);
  });
});

onClick("#btnNewBranch", () =>
  ask({ title: "New branch", saveLabel: "Create", note: "It starts here, and your uncommitted changes come along." }, async (name) => {
    await apiOfThisChat()("git/checkout", { ref: name, mode: "new", keep_changes: true });
    back();
  }),
);

onClick("#btnRemoveWorktree", async (button) => {
  const { api, data } = pressed(button);
  const message = `Its folder will be deleted, with its ignored files. The branch ${data.branchName} and this chat stay.`;
  if (!(await confirmDialog({ title: "Remove this worktree?", message, confirmLabel: "Remove" }))) return;
  work(button, () =>
    api("session/worktree/remove").catch(async (error) => {
      if (error.code !== "dirty_worktree") throw error;
      const loss = `${error.message.replace("Worktree", "It").replace(/ Use force.*/, "")} Whatever is not on its branch will be lost for good.`;
      const question = { title: "Remove it anyway?", message: loss, confirmLabel: "Remove anyway", danger: true };
      if (await confirmDialog(question)) await api("session/worktree/remove", { force: true });
    }),
  );
});

onClick("[data-restore]", (button) => {
  const { api, data } = pressed(button);
  work(button, () => api(`changes/${data.restore}`, { stream_id: data.turn, paths: data.path && [data.path] }));
});

views.addEventListener("draw", () => {
  const box = messageBox();
  if (box && !box.value) box.value = recall(`hermes-${box.id}`) ?? "";
});
panel.addEventListener("input", ({ target }) => {
  const box = messageBox();
  if (box && target === box) remember(`hermes-${box.id}`, box.value || null);
});
panel.addEventListener("keydown", (event) => {
  if (event.target === messageBox() && event.key === "Enter" && (event.ctrlKey || event.metaKey) && !isImeKey(event)) find("#btnCommit").click();
});

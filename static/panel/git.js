// Staging, committing, branches, the worktree, and reverting a turn.
import { ask } from "../js/ask.js";
import { confirmDialog, toast } from "../js/dialogs.js";
import { find, isImeKey, onClick } from "../js/dom.js";
import { fetchJson } from "../js/requests.js";
import { state } from "../js/state.js";
import { recall, remember } from "../js/storage.js";
import { panel } from "../js/workspace.js";
import { api, attempt, back, view, views } from "./view.js";

const messageBox = () => /** @type {HTMLTextAreaElement | null} */ (panel.querySelector(".commit-message"));
/** With nothing staged, a commit takes every change. */
const selection = () => ("all" in find("#btnCommit").dataset ? { suffix: "-selected", paths: ["."] } : { suffix: "", paths: undefined });

/** Git runs one command at a time in a repository, so quick clicks wait their turn. */
let queue = Promise.resolve();

/**
 * @param {HTMLTextAreaElement} box
 * @param {string} text
 */
function setMessage(box, text) {
  box.value = text;
  remember(`hermes-${box.id}`, text || null);
}

/**
 * @param {string} route
 * @param {DOMStringMap} file
 * @param {object} [more]
 */
async function changeFile(route, { path }, more) {
  await api(`git/${route}`, { path, ...more });
  if (view.name === "diff") back();
}

/** @param {string} action */
async function sync(action) {
  const { status } = await api(`git/${action}`);
  const commits = `${status.behind} commit${status.behind === 1 ? "" : "s"}`;
  toast({ push: `Pushed to ${status.upstream}.`, pull: `Up to date with ${status.upstream}.` }[action] ?? (status.behind ? `${commits} to pull.` : "Nothing new to pull."));
}

/** @type {Record<string, (data: DOMStringMap) => Promise<unknown>>} */
const ACTIONS = {
  stage: (file) => changeFile("stage", file),
  unstage: (file) => changeFile("unstage", file),
  async discard(file) {
    const isNew = "isNew" in file;
    const message = isNew ? `“${file.path}” is new, so it will be deleted.` : `The changes to “${file.path}” that are not staged will be lost.`;
    const question = { title: "Discard this?", message: `${message} This cannot be undone.`, confirmLabel: "Discard", danger: true };
    if (await confirmDialog(question)) await changeFile("discard", file, { delete_untracked: isNew });
  },
  async suggest() {
    const [box, { suffix, paths }] = [messageBox(), selection()];
    const before = box?.value;
    const { message, by_model: isByModel } = await api(`git/commit-message${suffix}`, { paths });
    if (!box || box.value !== before) return;
    const question = { title: "Replace your message?", message, confirmLabel: "Replace" };
    if (!before?.trim() || (await confirmDialog(question))) setMessage(box, message);
    if (!isByModel) toast("Made from the file names. With the agent's dashboard connected, the model writes it.");
  },
  async commit() {
    const [box, { suffix, paths }] = [messageBox(), selection()];
    if (!box?.value.trim()) {
      box?.focus();
      return toast("Write a message first, or have one suggested.");
    }
    const { commit } = await api(`git/commit${suffix}`, { message: box.value, paths });
    setMessage(box, "");
    toast(`Committed as ${commit}.`);
  },
  fetch: () => sync("fetch"),
  pull: () => sync("pull"),
  push: () => sync("push"),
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

onClick("[data-git]", (button) => {
  const data = { ...button.dataset };
  work(button, () => ACTIONS[data.git ?? ""](data), data.git !== "suggest");
});

onClick("[data-switch]", (button) => {
  const target = { ref: button.dataset.switch, mode: button.dataset.mode };
  work(button, async () => {
    const { changed } = (await fetchJson(`api/git/status?session_id=${state.chat}`)).git.totals;
    const message = "Your uncommitted changes will be put aside, and come back when you return to this branch.";
    if (changed && !(await confirmDialog({ title: "Stash and switch?", message, confirmLabel: "Stash and switch" }))) return;
    // Also with nothing to put aside, since this is what brings the other branch's changes back.
    const answer = await api("git/stash-checkout", target);
    back();
    toast(`Now on ${answer.current_branch}${answer.restored_stash ? ", with its stashed changes back" : ""}.`);
    if (answer.restore_error) throw new Error(answer.restore_error);
  });
});

onClick("#btnNewBranch", () =>
  ask({ title: "New branch", saveLabel: "Create", note: "It starts here, and your uncommitted changes come along." }, async (name) => {
    await api("git/checkout", { ref: name, mode: "new", keep_changes: true });
    back();
  }),
);

onClick("#btnRemoveWorktree", async (button) => {
  const { losses, branchName } = button.dataset;
  const message = `Its folder will be deleted, with its ignored files. The branch ${branchName} and this chat stay.`;
  const question = losses
    ? { title: "Remove it, with unsaved work?", message: `${losses} ${message}`, confirmLabel: "Remove anyway", danger: true }
    : { title: "Remove this worktree?", message, confirmLabel: "Remove" };
  if (await confirmDialog(question)) work(button, () => api("session/worktree/remove", { force: Boolean(losses) }));
});

onClick("[data-restore]", (button) => {
  const { restore, turn, path } = button.dataset;
  work(button, () => api(`changes/${restore}`, { stream_id: turn, paths: path && [path] }));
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

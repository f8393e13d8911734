// Staging, committing, branches, the worktree, and reverting a turn.
import { fetchJson } from "../js/api.js";
import { ask } from "../js/ask.js";
import { confirmDialog, toast } from "../js/dialogs.js";
import { find, ignoreRepeatClicks, isImeKey, onClick } from "../js/dom.js";
import { state } from "../js/state.js";
import { recall, remember } from "../js/storage.js";
import { t } from "../js/words.js";
import { panel } from "../js/workspace.js";
import { apiOfThisChat, attempt, back, view, views } from "./view.js";

/** What removing a worktree would lose, by how the API's words for it start. */
const LOSSES = {
  "uncommitted changes": "worktree-has-changes",
  "untracked file": "worktree-has-untracked",
  "unpushed commit": "worktree-has-unpushed",
  "commits that are on no branch": "worktree-has-loose-commits",
  "other repositories": "worktree-has-repositories",
  "a state that cannot be read": "worktree-unreadable",
};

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
  if (action === "push" || action === "pull") toast(t(action === "push" ? "git-pushed" : "git-pulled", { upstream: status.upstream }));
  else toast(status.behind ? t("git-behind", { count: status.behind }) : t("git-nothing-new"));
}

/** @type {Record<string, (press: Press) => Promise<unknown>>} */
const ACTIONS = {
  stage: changeFile,
  unstage: changeFile,
  async discard(press) {
    const [{ path = "" }, isNew] = [press.data, "isNew" in press.data];
    const message = t(isNew ? "git-discard-new-note" : "git-discard-note", { path });
    const question = { title: t("git-discard-title"), message, confirmLabel: t("git-discard"), danger: true };
    if (await confirmDialog(question)) await changeFile(press, { delete_untracked: isNew });
  },
  async suggest({ api, box, message: before, suffix, paths }) {
    const { message, by_model: isByModel } = await api(`git/commit-message${suffix}`, { paths });
    if (!box || box.value !== before) return;
    const question = { title: t("git-replace-title"), message, confirmLabel: t("git-replace") };
    if (!before.trim() || (await confirmDialog(question))) setMessage(box, message);
    if (!isByModel) toast(t("git-suggested-plainly"));
  },
  async commit({ api, box, message, suffix, paths }) {
    if (!box || !message.trim()) {
      box?.focus();
      return toast(t("git-needs-message"));
    }
    const { commit } = await api(`git/commit${suffix}`, { message, paths });
    if (box.value.startsWith(message)) setMessage(box, box.value.slice(message.length).trimStart());
    toast(t("git-committed", { commit }));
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
    const message = t("git-stash-note");
    if (dirty && !(await confirmDialog({ title: t("git-stash-title"), message, confirmLabel: t("git-stash") }))) return;
    // Also with nothing to put aside, since this is what brings the other branch's changes back.
    const answer = await api("git/stash-checkout", { ref: data.switch, mode: data.mode });
    leave();
    toast(t(answer.restored_stash ? "git-switched-restored" : "git-switched", { branch: answer.current_branch }));
    if (answer.restore_error) throw new Error(answer.localized ?? answer.restore_error);
  });
});

onClick("#btnNewBranch", () =>
  ask({ title: t("git-new-branch"), saveLabel: t("action-create"), note: t("git-new-branch-note") }, async (name) => {
    await apiOfThisChat()("git/checkout", { ref: name, mode: "new", keep_changes: true });
    back();
  }),
);

/**
 * The API's refusal speaks of its own flag, so the page words it anew.
 * @param {import("../js/api.js").ApiError} refusal
 */
function lossIn({ english, message }) {
  const [, count, loss = "", cause = ""] = /^Worktree has (?:(\d+) )?(.+?)(?: \((.*)\))?\. Use force/s.exec(english) ?? [];
  const id = Object.entries(LOSSES).find(([start]) => loss.startsWith(start))?.[1];
  return id ? t(id, { count: Number(count), cause }) : message;
}

onClick("#btnRemoveWorktree", async (button) => {
  const { api, data } = pressed(button);
  const message = t("worktree-remove-note", { branch: data.branchName ?? "" });
  if (!(await confirmDialog({ title: t("worktree-remove-title"), message, confirmLabel: t("action-remove") }))) return;
  work(button, () =>
    api("session/worktree/remove").catch(async (error) => {
      if (error.code !== "dirty_worktree") throw error;
      const loss = t("worktree-force-note", { loss: lossIn(error) });
      const question = { title: t("worktree-force-title"), message: loss, confirmLabel: t("worktree-force"), danger: true };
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

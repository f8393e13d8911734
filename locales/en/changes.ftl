### Git, and what a turn changed. Use the words that git's own translation has for its terms.

## What is not committed yet

git-branches = Branches
git-history = History
git-fetch = Fetch
git-pull = Pull
git-pull-hint = Bring in the remote's commits
git-push = Push
git-push-hint = Send this branch to the remote
git-merging = A merge is under way. Finish or abort it in the terminal, or ask the agent to.
git-reverting = A revert is under way. Finish or abort it in the terminal, or ask the agent to.
git-cherry-picking = A cherry-pick is under way. Finish or abort it in the terminal, or ask the agent to.
git-rebasing = A rebase is under way. Finish or abort it in the terminal, or ask the agent to.
git-message = Commit message
git-suggest = Suggest
# A button: commit the changes that are staged.
git-commit-staged = Commit staged
git-commit-all = Commit all
git-clean = Everything is committed.
git-no-repository = This workspace is not in a git repository. What each turn changes still shows under its reply.
git-group-conflicts = Conflicts
git-group-staged = Staged
git-group-changes = Changes
git-stage = Stage
git-stage-named = Stage { $name }
git-stage-all = Stage all
git-unstage = Unstage
git-unstage-named = Unstage { $name }
git-unstage-all = Unstage all
git-discard = Discard
git-discard-named = Discard { $name }
# A number of files.
git-not-listed = { $count ->
    [one] { $count } more are not listed.
   *[other] { $count } more are not listed.
}
git-pushed = Pushed to { $upstream }.
git-pulled = Up to date with { $upstream }.
git-behind = { $count ->
    [one] { $count } commit to pull.
   *[other] { $count } commits to pull.
}
git-nothing-new = Nothing new to pull.
git-discard-title = Discard this?
git-discard-note = The changes to “{ $path }” that are not staged will be lost. This cannot be undone.
git-discard-new-note = “{ $path }” is new, so it will be deleted. This cannot be undone.
git-replace-title = Replace your message?
git-replace = Replace
git-suggested-plainly = Made from the file names. With the agent's dashboard connected, the model writes it.
git-needs-message = Write a message first, or have one suggested.
git-committed = Committed as { $commit }.

## The marks on a file, and its differences

git-mark-added = Added
git-mark-untracked = New, and not tracked yet
git-mark-deleted = Deleted
git-mark-conflict = Has a conflict
git-mark-renamed = Renamed
git-mark-modified = Modified
git-to-push = Commits to push
git-to-pull = Commits to pull
diff-open = Open the file
diff-stage-hint = Put in the next commit
diff-unstage-hint = Leave out of the next commit
diff-none-staged = This file has no staged changes now.
diff-none-unstaged = This file has no unstaged changes now.
diff-renamed = Renamed from { $path }
diff-no-line-break = no line break
diff-binary = This is not text, so there are no lines to compare.
diff-too-large = This is too large to compare here.
diff-private = This file is private or unreadable, so it is not shown.
diff-invisible = Only its line endings or its encoding changed.
diff-too-long = The rest is too long to show here.
diff-empty = An empty file.
diff-same = Its text is the same.
diff-show = Show these changes

## Branches and history

# A heading, with a noun.
git-commit-title = Commit `{ $id }`
git-not-pushed = not pushed
git-no-commits = There are no commits yet.
git-older = Show older commits
git-new-branch = New branch
git-new-branch-hint = Start a branch here, with your changes
git-switch-hint = Switch to this branch
git-no-branches = A branch is listed once it has a commit.
git-local = Local
git-remote = Only on a remote
git-new-branch-note = It starts here, and your uncommitted changes come along.
git-stash-title = Stash and switch?
git-stash-note = Your uncommitted changes will be put aside, and come back when you return to this branch.
git-stash = Stash and switch
git-switched = Now on { $branch }.
git-switched-restored = Now on { $branch }, with its stashed changes back.

## A chat's own worktree

worktree-remove-title = Remove this worktree?
worktree-remove-note = Its folder will be deleted, with its ignored files. The branch { $branch } and this chat stay.
worktree-force-title = Remove it anyway?
# $loss is one of the six sentences below.
worktree-force-note = { $loss } Whatever is not on its branch will be lost for good.
worktree-has-changes = It has uncommitted changes.
worktree-has-untracked = { $count ->
    [one] It has { $count } untracked file.
   *[other] It has { $count } untracked files.
}
worktree-has-unpushed = { $count ->
    [one] It has { $count } unpushed commit.
   *[other] It has { $count } unpushed commits.
}
worktree-has-loose-commits = It has commits that are on no branch.
worktree-has-repositories = It has other repositories inside it.
worktree-unreadable = It has a state that cannot be read ({ $cause }).
worktree-force = Remove anyway
worktree-title = Worktree of { $repository }
worktree-left = This chat has left it.
worktree-busy = The agent is working here
worktree-uncommitted = { $count ->
    [one] { $count } file not committed
   *[other] { $count } files not committed
}
worktree-unpushed = { $count ->
    [one] { $count } commit not pushed
   *[other] { $count } commits not pushed
}
worktree-pushed = Committed and pushed
worktree-clean = Nothing uncommitted · not pushed
worktree-terminal = terminal open
# A verb: move the chat back into its worktree.
worktree-return = Return

## What one turn changed. To revert is to put files back as they were, and has nothing to do with git.

turn-files-changed = { $count ->
    [one] { $count } file changed in this turn
   *[other] { $count } files changed in this turn
}
turn-open-named = Open { $name }
turn-revert = Revert
turn-revert-hint = Put this file back as it was before the turn
turn-revert-all = Revert all
turn-revert-all-hint = Put every file back as it was before the turn
turn-reverted = Reverted: it is as it was before the turn.
turn-reapply = Reapply
turn-reapply-hint = This file is as it was before the turn. Make the change again
turn-reapply-all = Reapply all
turn-reapply-all-hint = Make the turn's changes again
turn-changed-since = Changed
turn-changed-since-hint = This file has changed since the turn, and reverting would lose that.
turn-too-large = Too large
turn-too-large-hint = No copy is kept of a file over 2 MiB, so it cannot be reverted.
turn-some-changed = Some of these files have changed since. Revert the others one by one.
turn-some-too-large = No copy is kept of a file over 2 MiB. Revert the others one by one.

### The notices, cards and trays between the transcript and the message box.

## Notices

dock-details = Details
# $count is at least 2, and $title is the first of those chats.
dock-chats-need-approval = { $count ->
    [one] { $count } other chat needs your approval: **{ $title }**
   *[other] { $count } other chats need your approval: **{ $title }**
}
dock-chats-need-answer = { $count ->
    [one] { $count } other chat needs an answer: **{ $title }**
   *[other] { $count } other chats need an answer: **{ $title }**
}
dock-side-needs-approval = A side task needs your approval: **{ $title }**
dock-side-needs-answer = A side task needs an answer: **{ $title }**
dock-chat-needs-approval = Another chat needs your approval: **{ $title }**
dock-chat-needs-answer = Another chat needs an answer: **{ $title }**
dock-worktree-removed = This chat's worktree has been removed.
dock-stand-in = Your next message will use { $folder }.
# A verb: choose another workspace.
dock-change-workspace = Change
dock-approvals-off = **Approvals are off in this chat.** Commands run without asking.
# Turns approvals back on.
dock-ask-again = Ask again
dock-runs-beside = This runs beside [another chat], and is not in your list.
dock-keep-side = Keep it
# A verb.
dock-duplicate = Duplicate
dock-continued = This is the start of [a longer chat].
dock-archived = This chat is archived.
dock-unarchive = Bring it back
# $source is where the chat takes place, such as Telegram.
dock-from-source = From **{ $source }**, and kept current. What you write here stays here.
dock-compressing = Compressing the conversation…

## Approving a command

approval-title = Allow this command?
approval-title-guess = This command may be waiting
approval-place = { $count ->
    [one] 1 of { $count }
   *[other] 1 of { $count }
}
approval-more-below = There is more of this command below
approval-why = Why it asks
# A label. A folder follows.
approval-runs-in = Runs in
approval-current-folder = the agent's current folder
approval-unknown-folder = the agent's current folder, which may not be the workspace
# $kinds is the agent's names for kinds of danger, in quotation marks.
approval-covers = Allowing more than once covers every command flagged as { $kinds }.
approval-skip-all = Skip all approvals in this chat…
approval-skip-title = Skip approvals?
approval-skip-note = This command, and every later one in this chat, will run without asking, however dangerous. That lasts until you turn it off or the server restarts.
approval-skip = Skip approvals
approval-once = Allow once
approval-session = Allow for session
approval-always = Always allow
approval-always-title = Always allow?
approval-always-note = From now on the agent will run every command flagged as { $kinds } without asking, in every chat and on every platform. You can revoke it in the inbox, under Approvals.
approval-deny = Deny
approval-white-space = { $count ->
    [one] { $count } character of white space
   *[other] { $count } characters of white space
}

## What became of a command. The command follows.

decision-once = Allowed once
decision-session = Allowed for this session
decision-always = Always allowed
decision-already = Already allowed for this session
decision-denied = Denied
decision-unconfirmed = Allowed, but the agent never confirmed it
decision-skipped = Allowed without asking
decision-ambiguous = Denied, as another request was still open
decision-expired = Expired without an answer
decision-unanswered = Not answered before the reply ended
decision-held-back = Held back, as this transport cannot ask for approval

## The agent's questions

question-title = The agent has a question
question-sudo-title = Sudo password needed
question-secret-title = The agent needs a secret
question-asked-sudo = Asked for the sudo password
question-asked-secret = Asked for { $name }
question-given = { $question } · Given
question-skipped = { $question } · Skipped
question-unanswered = { $question } · Not answered
question-your-answer = Your answer
question-own-words = Or in your own words
question-late = This was asked while the connection was down. Answering stops the reply and sends your answer as a message.
question-sudo-label = Sudo password
question-password = Password
question-sudo-note = It goes to the agent, which keeps it in memory for this chat. This server never stores it.
question-secret-label = Value of { $name }
question-secret-note = The agent saves it as `{ $name }` in its own `.env` file. This server never stores it.
# A verb.
question-answer = Answer
question-skip = Skip

## Messages that wait for the running reply

queue-title = Queued
queue-title-paused = Queued, and paused until the next reply
queue-steering = Steering at the next step
queue-steering-hint = If the reply ends first, this is sent as the next message.
queue-steer = Steer
queue-steer-hint = Give this to the running reply
queue-interrupt = Interrupt
queue-interrupt-hint = Stop the reply and send this
queue-send-now = Send now
queue-edit = Edit queued message
queue-remove = Remove queued message
queue-edit-note = It keeps its place, and may be sent while you edit.

## Work beside the chat

side-question = Side question
side-task = Background task
side-running = Running
# A verb.
side-open = Open
side-stop-and-dismiss = Stop and dismiss
goal-active = { $count ->
    [one] Goal · active · { $used } of { $count } turns
   *[other] Goal · active · { $used } of { $count } turns
}
goal-paused = { $count ->
    [one] Goal · paused · { $used } of { $count } turns
   *[other] Goal · paused · { $used } of { $count } turns
}
goal-done = { $count ->
    [one] Goal · done · { $used } of { $count } turns
   *[other] Goal · done · { $used } of { $count } turns
}
goal-pause = Pause
goal-resume = Resume
goal-resume-hint = It goes on after your next message
goal-clear-label = Clear the goal
goal-clear = Clear
subagent-title = Subagents
subagent-running = Running
subagent-done = Done
subagent-failed = Failed
subagent-stopped = Stopped
plan-title = { $count ->
    [one] Plan · { $done } of { $count }
   *[other] Plan · { $done } of { $count }
}
plan-pending = pending
plan-in-progress = in progress
plan-completed = completed
plan-cancelled = cancelled

### The transcript, and the controls around the message box.

## A message of the user's

chat-you = You
# Beside the name of an attached file.
chat-file-not-imported = not imported
chat-copy-message = Copy message
chat-edit-message = Edit message
chat-edit = Edit
chat-go-back-label = Go back to this message
chat-go-back-hint = Go back to here
chat-show-earlier = Show earlier messages
chat-show-between = Show the messages in between
chat-edit-note = Its reply and all later messages will be replaced. What the agent has already done is not undone.
chat-go-back-title = Go back to here?
chat-go-back-note = This message goes back to the message box, and everything after it is deleted. What the agent has already done is not undone.
chat-go-back = Go back

## A reply

# A noun.
reply-label = Reply
reply-you-added = You added:
reply-you-answered = You answered:
reply-agent-news = The agent had news of its own too
reply-working = Working
reply-files-changed = { $count ->
    [one] { $count } file changed
   *[other] { $count } files changed
}
reply-changes-untracked = Changes to files were not tracked: { $reason }.
reply-failure-details = Details
reply-retry = Retry
reply-copy = Copy reply
reply-regenerate = Replace with a new reply
reply-branch = Branch into a new chat
reply-stopped = Stopped
reply-compressed = Compressed: the model has a shortened form of the chat above
reply-compressed-hint = Your transcript stays whole.
reply-stopping = Stopping…
reply-awaits-approval = Waiting for your approval
reply-awaits-answer = Waiting for your answer
reply-speed = { $speed } tokens/s
# $source is the name of a file or a script.
reply-recalled = { $count ->
    [one] Recalled { $count } note from { $source }
   *[other] Recalled { $count } notes from { $source }
}
reply-media-missing = { $name } could not be shown
diagram-frame = Diagram renderer
diagram-alt = Diagram: { $source }
diagram-failed = This diagram could not be drawn. { $cause }
diagram-slow = It took too long.
diagram-unshowable = The browser cannot show it.
diagram-empty = Nothing was drawn.

## What the agent is doing with a tool, or has done. The command, path or name follows, so these can be worded as labels.

tool-asking = Asking:
tool-asked = Asked:
tool-running = Running
tool-ran = Ran
tool-reading = Reading
# The past tense.
tool-read = Read
tool-writing = Writing
tool-wrote = Wrote
tool-editing = Editing
tool-edited = Edited
tool-searching-files = Searching files for
tool-searched-files = Searched files for
tool-searching-web = Searching the web for
tool-searched-web = Searched the web for
tool-delegating = Delegating
tool-delegated = Delegated
tool-reading-skill = Reading the skill
# The past tense.
tool-read-skill = Read the skill
tool-planning = Updating the plan
tool-planned = Updated the plan
tool-using = Using
tool-used = Used
tool-wants-to-run = Wants to run
tool-did-not-run = Did not run

## What the agent did in a reply. These are joined by commas, and the first letter of the whole becomes a capital.

activity-thought = thought it over
activity-questions = { $count ->
    [one] asked { $count } question
   *[other] asked { $count } questions
}
activity-commands = { $count ->
    [one] ran { $count } command
   *[other] ran { $count } commands
}
activity-scripts = { $count ->
    [one] ran { $count } script
   *[other] ran { $count } scripts
}
activity-files = { $count ->
    [one] read { $count } file
   *[other] read { $count } files
}
activity-edits = { $count ->
    [one] made { $count } edit
   *[other] made { $count } edits
}
activity-tools = { $count ->
    [one] used { $count } tool
   *[other] used { $count } tools
}
activity-refusals = { $count ->
    [one] { $count } command not allowed
   *[other] { $count } commands not allowed
}
activity-failures = { $count ->
    [one] { $count } step did not succeed
   *[other] { $count } steps did not succeed
}

## Reasoning, and a tool's input and output

activity-thinking = Thinking
tool-cut-off = Cut off
tool-failed = Failed
tool-full-record = Open the full record
tool-input = Input
tool-output = Output
tool-output-code = Output, exit code { $code }
tool-command = Command
tool-command-in = Command, in { $folder }
tool-error = Error
tool-changes = Changes
tool-results = { $count ->
    [one] { $count } result
   *[other] { $count } results
}
tool-plan = Plan
tool-partial = The agent was given only this part
tool-problems = Problems found
tool-left-out = { $count ->
    [one] { $count } characters left out
   *[other] { $count } characters left out
}

## The chips under the message box, and their pickers

chip-workspace-hint = Workspace: { $path }
chip-worktree = Worktree:
chip-workspace = Workspace:
chip-model = Model:
chip-reasoning = Reasoning:
chip-default-model = Default model
# How hard the model thinks.
chip-effort = Effort
picker-model = Model
picker-effort = Reasoning effort
picker-workspace = Workspace
usage-title = Context and usage
usage-title-full = Context and usage: { $percent }% full
usage-chip = Usage
usage-context = Context
usage-context-size = { $used } of { $max } · { $percent }%
usage-not-measured = Not measured
usage-tokens = Tokens
# Tokens sent to the model and received from it, such as 12.4k.
usage-in-out = { $input } in, { $output } out
usage-cost = Cost
usage-compress = Compress now
usage-compress-hint = Have the agent shorten what it gives the model
picker-agent-default = The agent's default
picker-default = Default
picker-agent-setting = the agent's setting
effort-none = No reasoning
effort-minimal = Minimal
effort-low = Low
effort-medium = Medium
effort-high = High
effort-extra-high = Extra high
effort-maximum = Maximum
picker-no-project = No project
command-skill = Skill
command-agent = Agent
picker-project = Move to a project
# To steer is to give the agent a message while it is still working.
sending-steer = Steer this reply
sending-queue = Send after this reply
sending-interrupt = Stop this reply and send
sending-unanswered = The server did not answer. Check the connection and try again. A message is never sent twice.

## Attachments and uploads

upload-left-out = { $count ->
    [one] “{ $name }” was left out: a message takes at most { $count } attachment.
   *[other] “{ $name }” was left out: a message takes at most { $count } attachments.
}
# The name of the file that a long paste becomes.
upload-pasted-name = Pasted text
upload-too-large = “{ $name }” is over { $size } MiB. HERMES_WEBUI_MAX_UPLOAD_MB sets that limit.
upload-remove = Remove { $name }
upload-unanswered = “{ $name }” was not uploaded: it could not be read, or the server did not answer.
upload-failed = “{ $name }” was not uploaded. { $cause }

## In a reply, for screen readers

markdown-task-done = Done
markdown-task-open = Not done
markdown-footnote-back = Back to the text

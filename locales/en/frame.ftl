### The title bar, the rail, the message box, the palette and the keys.

## A request that failed

request-unanswered = The server did not answer.
request-logged = { $cause }. The server's log has the cause, under { $id }.
request-cross-origin = { $cause }. Have the proxy pass on the Host header, or add { $origin } to HERMES_WEBUI_ALLOWED_ORIGINS.
request-failed = The request failed with HTTP { $status }.
request-failed-saying = The request failed with HTTP { $status }: { $words }
part-not-loaded = That part of the page could not be loaded. Reload the page.

## The frame

skip-to-composer = Skip to the message box
# The name of the column of icons, for screen readers.
rail = Main
rail-chats = Chats
# Spaces are saved working folders.
rail-spaces = Spaces
rail-toggle-chats = Show or hide the chats
rail-toggle-spaces = Show or hide the spaces
spaces-add-folder = Add a folder
titlebar-panel = Files and changes
settings = Settings
sign-out = Sign out
theme-button-system = Theme: system. Switch to light
theme-button-light = Theme: light. Switch to dark
theme-button-dark = Theme: dark. Switch to system
appearance-unsaved = That is kept on this device only, for now. { $cause }
demo-badge = Demo
demo-badge-model = scripted model
demo-badge-detail = The agent is real, but its model is a script. Everything is deleted when the demo stops.
conversation = Conversation
jump-to-latest = Jump to the latest message
reconnecting = **Reconnecting…** Replies keep running, and this page will catch up by itself.
chat-was-deleted = The chat was deleted.
safe-mode-notice = **Safe mode.** No extension or skin is loaded.
safe-mode-leave = Leave

## What a screen reader hears

announce-reply = The reply has ended. { $text }
announce-stopped = The reply was stopped.
announce-failed = The reply failed. { $text }

## An empty chat

empty-title = What shall we work on?
empty-demo = This is a demo. The agent and its tools are real, the model is a script, and nothing is kept.
empty-keeps-working = { $name } keeps working when you close this page.
starter-tour = Get your bearings
starter-tour-prompt = What is in my workspace? Give me a short tour.
starter-tools = See what it can do
starter-tools-prompt = Which tools and skills do you have, and what are they good for?
starter-machine = Check the machine
starter-machine-prompt = Check this machine's disk, memory and uptime, and tell me if anything needs attention.
starter-demo-stream = Watch a reply stream
starter-demo-stream-prompt = Show me what a reply can look like.
starter-demo-tool = See a tool run
starter-demo-tool-prompt = Look around the workspace and read my notes.
starter-demo-approval = Approve a command
starter-demo-approval-prompt = Clean up the old build folder.

## The message box

composer-message = Message
# Invites the user to write to the agent, whose name is $name.
composer-placeholder = Message { $name }…
composer-commands = Commands
composer-files = Files
composer-attach = Attach files
composer-files-to-attach = Files to attach
composer-uploaded = Uploaded
composer-saved-prompts = Saved prompts
composer-send-mode = What this message does to the running reply
composer-wait-for-upload = Wait for the upload to finish.
composer-still-sending = The last message or command is still on its way.
# Three verbs: add the message to the running reply, send it afterwards, or stop the reply and send it.
send-mode-steer = Steer
send-mode-queue = Queue
send-mode-interrupt = Interrupt
command-done = Done.
yolo-title = Skip approvals?
yolo-message = Every command in this chat will run without asking, however dangerous. That lasts until you turn it off or the server restarts.
yolo-confirm = Skip approvals

## The command palette

palette = Command palette
palette-placeholder = Find a chat, a setting or an action
palette-results = Results
palette-chat = Chat
palette-archived-chat = Archived chat
palette-this-chat = This chat
palette-panel = Panel
palette-action = Action
palette-command = Command
palette-connection = Connection
palette-model = Choose the model
palette-effort = Choose the reasoning effort
palette-workspace = Choose the workspace
palette-stop = Stop the reply
palette-theme = Theme: { $theme }
palette-search-for = Search all chats for “{ $text }”

## The list of keys

keys = Keyboard shortcuts
key-ctrl = Ctrl
key-shift = Shift
key-enter = Enter
key-escape = Esc
keys-anywhere = Anywhere
keys-outside-fields = Outside text fields
keys-in-composer = In the message box
keys-in-panel = In the workspace panel
keys-search = Search all chats
keys-composer = Go to the message box
keys-escape = Close a menu, a dialog or Settings
keys-neighbour = Next or previous chat
keys-new-line = New line
keys-commands = Commands and skills
keys-mention = Name a file
keys-tree = Move through the files
keys-save-file = Save the file
keys-commit = Commit
keys-leave-terminal = Leave the terminal

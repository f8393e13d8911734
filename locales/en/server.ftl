### What the server says in English: errors, failed replies, and reports.
###
### Each English value is exactly what the code makes, because `reword` finds a message by it.
### Some variables are special:
###   $cause, $cause-…  another text from this file, which arrives translated, or someone else's words
###   $cause-list       several of those, with commas or semicolons between them
###   $count, $count-…  a number
### Any whole number can choose a plural form. Names of settings and commands stay as they are.

# Ends a text that has no full stop of its own, when another sentence follows.
server-full-stop = { $cause }.

## Requests

server-internal-error = Internal server error
server-disk-full = The server's disk is full, so nothing was saved. Free some space and try again.
server-not-found = not found
server-no-page = There is no page at this address.
server-invalid-id = Invalid { $field }: use 1 to { $count } letters, digits, - or _
server-body-too-large = The request body is too large: the limit is 20 MiB, or 16 KiB for a login
server-too-many-values = The JSON holds too many values: the limit is a million
server-field-required = { $name } is required
server-fields-missing = Missing required field(s): { $names }
server-field-invalid = Invalid field { $name }: { $reason }
server-query-invalid = Invalid query: { $reason }
server-name-needed = name required
server-name-required = name is required
server-name-too-long = A name can have at most { $count } characters

## Chats and projects

# The title of a chat that has none yet.
server-untitled = Untitled
# This and the next say where a chat came from: a timed job, or another client of the agent.
server-source-scheduled = Scheduled
server-source-other-app = Other app
server-chat-not-found = Session not found
server-chat-missing = This chat does not exist. It may have been deleted.
server-chat-deleted = This chat has been deleted.
server-chat-changed = The chat has changed in the meantime, so nothing was done.
server-chat-read-only = This chat is read-only. Duplicate it to go on from here.
server-chat-of-profile = Session belongs to the profile “{ $profile }”
server-chat-or-project-deleted = A chat or project has been deleted in the meantime, so nothing was changed.
server-project-not-found = Project not found
server-project-limit = There can be at most { $count } projects. Delete one first.
server-project-colour = Invalid color format: use # and 3 to 8 hex digits
server-pin-limit = Up to { $count } sessions can be pinned. Unpin one before pinning another.
server-undo-too-late = It is too late to undo that.
server-search-empty = Type something to search for.
server-search-too-long = A search has at most { $count } characters
server-title-no-messages = This chat has no messages to make a title from.
server-share-not-found = Shared conversation not found
server-share-empty = This conversation has no shareable messages yet.
server-prompt-required = text is required
server-prompt-too-long = text too long (max { $count } chars)
server-prompt-limit = saved prompts limit reached (max { $count })

## Importing a chat

server-import-incomplete = The file did not arrive whole. It can have at most 20 MiB.
server-import-too-many = A file can hold at most { $count } chats.
server-import-no-chat = The file holds no chat.
server-import-no-messages = JSON must contain a "messages" array
# $cause is one of the next four.
server-import-not-a-chat = This is not an exported chat: { $cause }.
server-json-empty = it is empty
server-json-cut-short = it is cut short
server-json-invalid = it is not valid JSON: { $reason }
server-json-several = it holds more than one JSON value
server-import-unfinished = The previous server stopped before this reply was finished.

## Sending

server-message-required = message is required
server-message-too-large = The message is over 1 MiB. Attach the text as a file instead.
server-chat-busy = session already has an active stream
server-reply-running = A reply is still being written. Wait for it, or stop it first.
server-reply-not-found = stream not found
server-tool-not-found = This reply has no such tool.
server-send-key-reused = This idempotency key belongs to a different message, or to one that was since changed or removed
server-queue-full = { $count } messages are already waiting in this chat.
server-queue-gone = That message has already been sent or removed.
server-queue-kept = The agent cannot take that message right now, so it stays in the queue.
server-side-limit = This chat has { $count } side questions and background tasks running. Wait for one, or stop it.
server-side-dismissed = That has been dismissed.
server-subagent-finished = That subagent had already finished.
server-compress-running = This chat is already being compressed.
server-compress-busy = Session is still streaming. Wait for the reply, or stop it first.
server-compress-too-short = Not enough conversation to compress: it needs at least 4 messages.
server-model-name-too-long = A model or provider name has at most { $count } bytes
server-model-required = model is required
server-model-default-needs-dashboard = Only the agent's dashboard can change its default model. Set HERMES_WEBUI_DASHBOARD_URL.
# A heading in the list of models: those that the agent's config names under model_routes.
server-model-routes = Model routes
server-effort-unknown = Unknown reasoning effort “{ $effort }”. Use one of: { $choices }

## Labels in a transcript

server-label-summary = Summary of earlier messages
server-label-note = A note to the model
server-label-by-agent = The agent went on by itself
server-text-left-out = { "[" }… { $count } characters left out …]
server-cost-tiny = under $0.0001

## Approvals and questions

server-approval-choice-invalid = Invalid choice: use once, session, always or deny
server-approval-choice-not-offered = Invalid choice: this request does not offer { $choice }
server-approval-too-late = That request had already been answered or had expired, so this answer changed nothing.
server-approval-quoted = The agent quoted it as: { $command }
# This and the next four say why a command needs approval.
server-approval-hidden = the agent has hidden part of this command, and flagged it as { $reason }
server-approval-earlier-script = the live connection was lost, and an answer might reach an earlier script's request instead, so it can only be denied
server-approval-reason-lost = the agent flagged it, and its reason was lost with the live connection
server-approval-tool-unknown = this tool, or something that it runs, was flagged. Which one was lost with the live connection, so it can only be denied
server-approval-while-down = this command began while the connection was down, so the agent may be waiting for approval. If it is not, answering changes nothing
server-answer-unconfirmed = The agent did not confirm the answer ({ $cause }). Try again.
server-answer-incomplete = Answer every question, or skip.
server-answer-too-large = An answer has at most 64 KiB.
server-answer-too-late = That had already been answered or had expired, so this answer went nowhere.

## Waits during a reply

server-wait-busy = The agent is busy. Waiting for a free slot…
server-wait-restarting = The agent is restarting. Waiting for it…
server-wait-lost = Lost contact with the agent. Trying again…
server-wait-unconfirmed = The agent never confirmed this message. Watching for its reply, which cannot be stopped or ask for approval…
server-wait-compressing = Compressing the conversation to make room…
server-wait-catching-up = Reconnected. The rest appears as the agent finishes it…

## Failed replies, each with its hint

# Another sentence follows, which says why.
server-not-sent = The message was not sent.
server-failed-unreachable = The agent is not reachable, so the message was not sent.
server-failed-unreachable-hint = Start the agent, or check HERMES_WEBUI_GATEWAY_BASE_URL. Then retry.
server-failed-unclear = The agent did not answer properly.
server-failed-unclear-hint = Check the agent's log and the network between the two. Then retry.
server-failed-key = The agent refused this server's key.
server-failed-key-hint = Set HERMES_WEBUI_GATEWAY_API_KEY to the agent's API_SERVER_KEY, and restart this server.
server-failed-busy = The agent stayed too busy to take the message.
server-failed-busy-hint = Retry when its other work has finished.
server-failed-not-an-agent = The address does not answer like a Hermes agent.
server-failed-not-an-agent-hint = Point HERMES_WEBUI_GATEWAY_BASE_URL at the agent's API server, usually port 8642.
server-failed-too-large = The message is too large for the agent.
server-failed-too-large-hint = Send less text, or put it in a file in the workspace and name the file.
server-failed-refused = The agent refused the message.
server-failed-refused-hint = The details and the agent's log say why.
server-failed-too-long = The { $transport } transport takes at most 65,536 characters, so the message was not sent.
server-failed-too-long-hint = Attach the text as a file instead.
server-failed-attachments = The agent did not take the attachments ({ $cause }), so the message was not sent.
server-failed-attachments-hint = Retry, or send it without them.
server-failed-attachment-unreadable = The attachment “{ $name }” cannot be read: { $reason }.
server-failed-attachment-unreadable-hint = Attach it again.
server-failed-no-reply = The agent finished without a reply.
server-failed-no-reply-hint = Retry. If it happens again, the agent's log has the reason.
# $cause is usually in the provider's own words.
server-failed-model = The model could not answer: { $cause }
server-failed-no-reason = no reason given
server-failed-model-quota-hint = Top up the provider account, or choose another model under Providers.
server-failed-model-rate-hint = The provider is limiting requests. Wait a moment, then retry.
server-failed-model-key-hint = Set the provider and its key under Providers, or with “hermes model” on the agent's host.
server-failed-model-missing-hint = Choose a model that exists under Providers, or with “hermes model” on the agent's host.
server-failed-model-hint = Retry. If it fails again, the agent's log has more.
server-interrupted-agent-gone = The agent went away before it finished this reply.
server-interrupted-cancelled = The agent cancelled this reply, probably to shut down.
server-interrupted-forgotten = The agent is no longer working on this reply.
server-interrupted-restart = This reply could not be picked up after the restart.
server-interrupted-internal = This server hit an internal error, which its log has.
server-interrupted-stop-unconfirmed = The agent did not confirm the stop, so it may still be working.
server-interrupted-hint = Check that the agent is running, then retry. Commands that already ran are not undone.

## Warnings under a reply

server-warning-model = The { $transport } transport cannot choose { $model }, so the agent used its default model.
server-warning-effort = The { $transport } transport cannot set the reasoning effort, so the agent used its own.
server-warning-folder = The agent has no folder { $path }, so its tools ran in its own default folder.
server-warning-toolsets = This chat names its own toolsets, but the agent takes no such list and used its usual ones.

## Recall: notes that the owner's file or script gives the model before a turn. "Prefill" is its name in the settings.

server-recall-failed = Recall failed, so the model went without it: { $cause }
server-recall-over-limit = Recall gave { $count } characters and the limit is { $limit }, so the model got { $name } instead.
server-recall-over-limit-note = Recall gave { $count } characters and the limit is { $limit }, so the model got a short note instead.
server-recall-fallback = The recall script failed, so the model got { $name } instead.
server-recall-file-slow = prefill file timed out
server-recall-file-missing = prefill file not found
server-recall-file-unreadable = prefill file cannot be read: { $reason }
server-recall-file-too-large = prefill file exceeded { $count } bytes
server-recall-file-unusable = prefill file cannot be used: { $cause }
server-recall-script-empty = prefill script is empty
server-recall-script-not-started = prefill script cannot be started: { $reason }
server-recall-script-slow = prefill script timed out
server-recall-script-exited = prefill script exited { $status }
server-recall-script-too-large = prefill script output exceeded { $count } bytes

## States of a goal, of a task in the agent's list, and of a past reply

server-status-active = active
server-status-done = done
server-status-pending = pending
server-status-in-progress = in progress
server-status-completed = completed
server-status-cancelled = cancelled
server-status-stopped = stopped
server-status-failed = failed

## What went wrong between this server and the agent

server-agent-says = The agent says: { $words }
server-no-dictation-provider = The agent has no provider for dictation. Set stt.provider in its config.yaml.
server-no-speech-provider = The agent has no provider for speech. Set tts.provider in its config.yaml.
server-speech-too-long = The agent's voice reads at most 2,000 characters at a time.
server-speech-no-sound = The agent's voice sent back no sound.
# $cause is one of the phrases below.
server-agent-could-not = The agent could not do this: { $cause }. The Connection screen may say why.
server-agent-cannot-connect = cannot connect: { $cause }
server-agent-no-usable-answer = no usable answer: { $cause }
server-agent-refused-key = the agent refused the key
server-agent-busy = the agent is busy
server-agent-shutting-down = the agent is shutting down
server-agent-event-too-large = an event is too large
server-agent-answer-too-large = the answer is too large
server-agent-unexpected-json = not the expected JSON: { $reason }
server-agent-session-unnamed = the agent did not name its session
server-agent-socket-closed = the agent's socket is closed
server-agent-closed-during = the socket closed during { $method }
server-agent-silent-during = the agent fell silent during { $method }
server-agent-no-answer = no answer

## What a transport can do. The transports' names (gateway, runs, sessions, completions) stay as they are.

# $cause is one of the abilities below, which are also listed alone on the Connection screen.
server-ability-lack = The { $transport } transport cannot { $cause }.
server-ability-needs-routes = That needs the gateway transport, or model_routes in the agent's config.
server-ability-needs-runs = That needs the gateway or runs transport.
server-ability-needs-gateway = That needs the gateway transport, on the agent's port 9119.
server-ability-approvals = ask for approval
server-ability-questions = ask questions, or for a password
server-ability-stop = stop a reply
server-ability-steer = steer a reply
server-ability-live-reasoning = show reasoning live
server-ability-workspace = start tools in the workspace
server-ability-models = choose a model
server-ability-effort = set the reasoning effort
server-ability-titles = generate titles
server-ability-context = measure the context
server-ability-compress = compress on request
server-ability-commands = run agent commands and goals
server-ability-subagents = show subagents at work
server-ability-restart = finish a reply across a restart
server-ability-rejoin = rejoin the live text

## The connection report

server-endpoint-dashboard = Dashboard
server-endpoint-api = API server
# This and the next three say how this server signs in to the agent.
server-endpoint-key = API key
server-endpoint-no-key = no key set
server-endpoint-password = password and ticket
server-endpoint-token = loopback token
server-state-checking = Checking
server-state-ready = Ready
server-state-sign-in = Sign-in required
server-state-unreachable = Unreachable
server-state-unsupported = Unsupported
server-choice-named = HERMES_WEBUI_TRANSPORT names { $transport }, and it is ready.
server-choice-named-not-ready = HERMES_WEBUI_TRANSPORT names { $transport }, which is not ready. No other is tried.
server-choice-none = No transport is ready.
server-choice-best = It is the best of the four, and it is ready.
# $cause-list holds the better transports, each worded by one of the next four.
server-choice-best-ready = It is the best that is ready ({ $cause-list }).
server-passed-over-checking = { $transport }: checking
server-passed-over-sign-in = { $transport }: sign-in required
server-passed-over-unreachable = { $transport }: unreachable
server-passed-over-unsupported = { $transport }: unsupported
server-shared-checking = Checking…
server-shared-yes = The agent sees the same files as this server.
server-shared-no = The agent does not see this server's files there.
server-shared-no-fix = Mount the same folder at the same path on both sides, or point HERMES_WEBUI_DEFAULT_WORKSPACE at one that they share.
server-shared-needs-dashboard = Not checked: only the dashboard can list the agent's files.
server-shared-needs-dashboard-fix = Get the dashboard ready first.
server-shared-unwritable = Not checked: this server cannot write there ({ $reason }).
server-shared-unwritable-fix = Point HERMES_WEBUI_DEFAULT_WORKSPACE at a writable folder.
server-shared-unlisted = Not checked: the dashboard did not list the folder ({ $cause }).
server-shared-unlisted-fix = The dashboard's log may say why.

## Troubles with the connection, each with its fix

server-trouble-no-answer = The agent has not answered yet.
server-trouble-no-answer-fix = Wait for it to start, or check its log.
server-trouble-no-model = The agent has no model yet.
server-trouble-no-model-fix = Choose one under Providers, or with “hermes model” on its host.
server-trouble-key-fix = Set HERMES_WEBUI_GATEWAY_API_KEY to the agent's API_SERVER_KEY.
server-trouble-not-an-agent = The agent's address is answered by something else.
server-trouble-unreachable = The agent is not reachable.
server-trouble-unreachable-fix = Start it, or check HERMES_WEBUI_GATEWAY_BASE_URL. It is picked up as soon as it appears.
server-trouble-no-transport = The agent does not offer the { $transport } transport.
server-trouble-no-transport-fix = Upgrade the agent, let any proxy pass its routes on, or set HERMES_WEBUI_TRANSPORT=auto.
server-dashboard-unset = The agent's dashboard is not set up here.
server-dashboard-unset-fix = Run “hermes dashboard --no-open” beside the agent, and set HERMES_WEBUI_DASHBOARD_URL to it, usually port 9119.
server-dashboard-unreachable = The agent's dashboard is not reachable.
server-dashboard-unreachable-fix = Start it with “hermes dashboard --no-open”, or check HERMES_WEBUI_DASHBOARD_URL.
server-dashboard-host = The dashboard does not accept this host name.
server-dashboard-host-fix = One that is bound to loopback answers only to a loopback name in HERMES_WEBUI_DASHBOARD_URL. For any other, start it with --host 0.0.0.0 and a login.
server-dashboard-other = The dashboard's address is answered by something else.
server-dashboard-other-fix = Point HERMES_WEBUI_DASHBOARD_URL at “hermes dashboard”, usually port 9119.
server-dashboard-throttled = The dashboard has had too many logins this minute.
server-dashboard-throttled-fix = Check HERMES_WEBUI_DASHBOARD_USERNAME and HERMES_WEBUI_DASHBOARD_PASSWORD. It is tried again by itself.
server-dashboard-login-refused = The dashboard refused this server's login.
server-dashboard-login-needed = The dashboard asks for a login.
server-dashboard-login-fix = Set HERMES_WEBUI_DASHBOARD_USERNAME and HERMES_WEBUI_DASHBOARD_PASSWORD to the agent's HERMES_DASHBOARD_BASIC_AUTH_USERNAME and HERMES_DASHBOARD_BASIC_AUTH_PASSWORD.
server-dashboard-token = The dashboard refused this server's token.
server-dashboard-token-fix = Set HERMES_WEBUI_DASHBOARD_TOKEN to the agent's HERMES_DASHBOARD_SESSION_TOKEN, or leave both unset.
server-dashboard-no-socket = The dashboard does not offer its chat socket.
server-dashboard-no-socket-fix = Let any proxy pass WebSocket upgrades on to /api/ws, and run hermes-agent 0.19.0 or later.

## Slash commands. Their names are typed, and stay as they are.

server-command-new = Start a new chat
server-command-clear = Delete every message in this chat
server-command-title = Rename this chat, or have a new title written
server-command-branch = Continue in a copy of this chat
server-command-retry = Replace the last reply
server-command-undo = Take back the last message and its reply
server-command-compress = Shorten what the model is given
server-command-stop = Stop the reply
server-command-queue = Send after the reply
server-command-steer = Add to the reply's instructions as it runs
server-command-interrupt = Stop the reply and send this
server-command-btw = Ask on the side, without adding to the chat
server-command-background = Run a separate task meanwhile
server-command-goal = Keep working until a goal is met
server-command-yolo = Skip approvals in this chat, or ask again
server-command-model = Choose the model
server-command-reasoning = Set how hard the model thinks
server-command-workspace = Show or change where this chat works
server-command-skills = List the agent's skills
server-command-use = Use a skill for one message
server-command-theme = Change the theme
server-command-status = Show this chat's settings and connection
server-command-usage = Show tokens, cost and context
server-command-terminal = Open a terminal in the workspace
server-command-help = List the commands

## What follows a slash command. Keep the brackets.

server-argument-text = { "[" }text]
server-argument-title = { "[" }title]
server-argument-topic = { "[" }topic]
server-argument-message = <message>
server-argument-question = <question>
server-argument-task = <task>
# "pause", "resume" and "clear" are typed in English.
server-argument-goal = { "[" }text, pause, resume or clear]
server-argument-name = { "[" }name]
# "show" and "hide" are typed in English.
server-argument-reasoning = { "[" }effort, show or hide]
server-argument-folder = { "[" }folder]
server-argument-word = { "[" }word]
server-argument-skill = <skill> [message]
# "light", "dark" and "system" are typed in English.
server-argument-theme = <light, dark or system>

## What slash commands answer

# $cause is what follows the command, from the section above.
server-command-form = Write it as /{ $name } { $cause }
server-command-no-text = /{ $name } takes no text. Send it alone, or remove the slash.
server-command-no-attachments = /{ $name } takes no attachments. Remove them first.
server-command-no-title = The model gave no title.
server-command-no-reply = There is no reply to replace.
server-command-nothing-to-undo = There is nothing to undo.
server-command-not-running = No reply is running.
server-command-model-set = The model is now { $model }.
server-command-model-unknown = The agent lists no model like “{ $model }”. Type /model to see them.
server-command-model-several = { $count } models match. Type /model to choose one.
server-command-skill-unknown = The agent has no skill “{ $name }”. Type /skills to see them.
server-command-none-found = None found.
server-command-mcp-reloaded = The MCP servers were reloaded.

## The tables of /status and /usage

server-report-chat = Chat
server-report-messages = Messages
server-report-workspace = Workspace
server-report-model = Model
server-report-effort = Effort
server-report-approvals = Approvals
server-report-transport = Transport
server-report-input = Input
server-report-output = Output
server-report-cost = Cost
server-report-context = Context
# Of the model or the effort.
server-report-default = the agent's default
# This and the next are said of approvals.
server-report-skipped = skipped
server-report-asked = asked for
# $count can be short for a number, such as 12.4k.
server-report-tokens = { $count } tokens
server-report-context-size = { $count-used } of { $count } tokens ({ $percent }%)
server-report-cost-unknown = not known to the agent
server-report-context-unknown = not measured

## Access

server-login-needed = Authentication required
server-login-expired = Session expired - reload the page
server-login-throttled = Too many attempts. Try again in { $count } seconds.
server-login-off = The login is off. Set a password first.
server-login-not-enabled = Auth not enabled
server-access-funnel = This request came from the internet through Tailscale Funnel, and the login is off.
server-access-proxy = This request came through a proxy, and the login is off.
server-access-remote = This request came from another machine, and the login is off.
server-access-fix = Run `hermes-webui password` on the server, or set HERMES_WEBUI_PASSWORD.
server-access-tailscale-fix = For Tailscale Serve, you can list people in HERMES_WEBUI_TAILSCALE_USERS instead.
server-access-proxy-fix = If the proxy has its own login, add the host name to HERMES_WEBUI_ALLOWED_HOSTS.
server-access-host = The host name { $host } is not accepted while the login is off. Set HERMES_WEBUI_PASSWORD, or add the name to HERMES_WEBUI_ALLOWED_HOSTS.
server-access-no-host = The request has no valid Host header
server-access-origin = Cross-origin mismatch - check reverse proxy headers
server-access-origin-fix = If you opened this app at { $address }, have the proxy pass on the Host header, or add that address to HERMES_WEBUI_ALLOWED_ORIGINS.

## Passwords, devices and tokens

server-password-wrong = Invalid password
server-password-from-settings = The password comes from HERMES_WEBUI_PASSWORD or its file. Change it there.
server-password-current-required = The current password is required
server-password-current-wrong = The current password is wrong
server-password-first = The first password can be set only from the server's own network, with no proxy. Run `hermes-webui password` on the server, or set HERMES_WEBUI_ONBOARDING_OPEN=1.
server-password-blank = The new password is blank
server-password-too-long = A password can have at most { $count } bytes
server-password-keeps-others-out = Other machines could then use this server with no login, because of HERMES_WEBUI_HOST, HERMES_WEBUI_ALLOWED_HOSTS or HERMES_WEBUI_ALLOW_INSECURE. Unset those first.
server-password-last-way-in = Only passkeys would be left, and HERMES_WEBUI_PASSKEY is off. Nobody could sign in.
# A signed-in device, such as "Firefox on Linux".
server-device = { $cause-program } on { $system }
server-device-unknown = Unknown program
server-device-imported = Signed in to the Python WebUI
server-device-not-found = No such device or token
server-token-days = expires_in_days must be from 1 to { $count }
server-token-limit = There are { $count } tokens already. Revoke one first.
server-pairing-address = The address must be like https://host/, and at most { $count } bytes long
server-pairing-address-too-long = The address does not fit a QR code: { $reason }
server-pairing-expired = This code has expired or has been used. Show a new one in Settings.

## Passkeys

server-passkey-off = Passkeys are off. Set HERMES_WEBUI_PASSKEY=1.
server-passkey-refused = The passkey was not accepted
server-passkey-refused-because = The passkey was not accepted: { $reason }
server-passkey-expired = The passkey request has expired or has been used. Try again.
server-passkey-malformed = The passkey's response is malformed
server-passkey-limit = There are { $count } passkeys already. Remove one first.
server-passkey-duplicate = This passkey has been added already.
server-passkey-not-found = Passkey not found
server-passkey-last-way-in = This passkey is the only way to sign in. Set a password first.
server-passkey-none-for-host = No passkey has been added for { $host }
server-passkey-needs-host = Passkeys need a host name, not an IP address. Open this page at localhost, or at its HTTPS name.

## Signing in through an OpenID Connect provider

server-oidc-off = OIDC is not set up
server-oidc-refused = The provider did not sign you in.
server-oidc-incomplete = state and code are required
server-oidc-expired = This sign-in has expired, or began in another browser or at another address. Try again.
server-oidc-email-unverified = The provider has not verified this account's email address.
server-oidc-not-allowed = This account is not allowed here. It must match HERMES_WEBUI_OIDC_ALLOW_VALUES.
server-oidc-no-provider = The sign-in provider did not answer as one. Check HERMES_WEBUI_OIDC_ISSUER; the server's log has the cause.
server-oidc-unverified = The provider's answer could not be verified. The server's log has the cause.

## Workspaces

# The name of the default workspace.
server-workspace-home = Home
server-workspace-not-found = Workspace not found
server-workspace-duplicate = Workspace already in list
server-workspace-limit = At most { $count } workspaces can be saved. Remove one first.
server-workspace-path-required = path is required
server-workspace-system = Path points to a system directory: { $path }
server-workspace-untrusted = Path is outside the user home directory, not in the saved workspace list, and not under the default workspace: { $path }
server-workspace-missing = Path does not exist: { $path }
server-workspace-not-a-folder = Path is not a directory: { $path }
server-workspace-inaccessible = Cannot access path: { $path }
server-workspace-inaccessible-because = Cannot access path ({ $reason }): { $path }
server-workspace-not-created = Cannot create the folder ({ $reason }): { $path }
server-workspace-not-utf8 = Path is not valid UTF-8: { $path }
server-workspace-fix = Add it to your spaces, or choose another workspace.

## Troubles with a folder. $cause-owner and $cause-user are users of the server's machine.

server-folder-user = user { $count }
server-folder-unreadable = { $path } cannot be read. It belongs to { $cause-owner }, and this server runs as { $cause-user }.
server-folder-unwritable = { $path } cannot be written. It belongs to { $cause-owner }, and this server runs as { $cause-user }.
server-folder-unreadable-above = { $path } cannot be read. { $folder } belongs to { $cause-owner }, and this server runs as { $cause-user }.
server-folder-unwritable-above = { $path } cannot be written. { $folder } belongs to { $cause-owner }, and this server runs as { $cause-user }.
server-folder-mode-fix = Run: chmod u+rwx { $path }
server-folder-owner-fix = Run the server as { $cause-owner }, or: sudo chown -R { $uid }:{ $gid } { $path }
server-folder-gone = The folder { $path } is gone. { $folder } above it belongs to { $cause-owner }.
server-folder-gone-fix = Create or mount it again, or choose another workspace.
server-folder-read-only = { $path } is on a read-only file system. It belongs to { $cause-owner }.
server-folder-read-only-fix = Mount it read-write. In a container, drop :ro from its volume.

## Files

server-file-not-found = File not found
server-file-not-found-outside = File not found: the path leads outside the workspace
server-file-outside = The path leads outside the workspace
server-file-private = This is private: keys, the agent's secrets and this server's data are never served or changed.
server-file-not-served = This file is private, or outside the workspaces and MEDIA_ALLOWED_ROOTS.
server-file-not-a-file = That is not a file.
server-file-path-not-absolute = path must be absolute, with no .. in it
server-file-path-too-long = A path has at most { $count } bytes and { $count-parts } parts, and no NUL
server-file-name-too-long = A name has at most 255 bytes
server-file-name-invalid = Invalid file name: it cannot be empty, or hold /, \ or ..
server-file-name-reserved = Names that start with .hermes-webui- are kept for this server's own use
server-file-exists = “{ $path }” already exists
server-file-is-folder = “{ $path }” is a folder
server-file-not-a-folder = “{ $path }” is not a folder
server-file-is-workspace = That is the workspace itself. Name a file or folder in it.
server-file-is-symlink = “{ $path }” is a symlink, and those are never changed from here
server-file-is-mount = “{ $path }” is a mount, or would have to leave one
server-file-read-only = “{ $path }” is read-only. Make it writable first, with chmod u+w.
server-file-read-only-system = “{ $path }” is on a read-only file system. Mount it read-write.
server-file-denied = Permission denied for “{ $path }”. This server runs as { $cause-user }, so give that user access to it and to its folder.
server-file-into-itself = A folder cannot be moved into itself
server-file-too-large-to-show = File too large: over 400,000 bytes. /api/file/raw serves any size.
server-file-too-large-to-save = A file over 20 MiB cannot be saved as text
server-file-not-text = Only a text file can be saved, not a folder or an Office document
server-file-partly-text = “{ $path }” is not wholly text, and saving would damage it
server-file-changed = “{ $path }” has changed since it was read, so nothing was saved.
server-file-encoding = Nothing was saved: the file is in { $encoding }, which has no “{ $character }”. Remove that character, or convert the file to UTF-8.
server-file-remote-too-large = The file is on the agent's machine, which hands over at most 16 MiB. Share the workspace between the two.
server-file-remote-missing = The file is not on this machine, and the agent's dashboard did not provide it.
server-zip-too-many-files = The folder holds over { $count } files. HERMES_WEBUI_FOLDER_ZIP_MAX_FILES sets that limit.
server-zip-too-large = The folder holds over { $count } MiB. HERMES_WEBUI_FOLDER_ZIP_MAX_MB sets that limit.
server-zip-unreadable = The folder “{ $path }” cannot be read

## Uploads

server-upload-unreadable = The upload could not be read: { $reason }
server-upload-too-large = The file is over { $count } MiB. HERMES_WEBUI_MAX_UPLOAD_MB sets that limit.
server-upload-name-invalid = Invalid filename
server-attachment-limit = A message takes at most { $count } attachments.
server-attachment-missing = This chat has no attachment “{ $name }”. Upload it first.
server-archive-unsupported = Unsupported archive: use zip, tar, tar.gz, tar.bz2 or tar.xz
# $cause is one of the next four, or in a library's words.
server-archive-not-unpacked = Nothing was unpacked: { $cause }
server-archive-cut-short = the archive is cut short
server-archive-too-large = it holds over { $count } MiB. HERMES_WEBUI_MAX_EXTRACTED_MB sets that limit.
server-archive-too-many-files = it holds over { $count } files.
server-archive-escapes = “{ $path }” would land outside the archive's folder.

## The files that a turn changed

server-changes-gone = The changes of that turn are no longer kept.
server-changes-not-that-file = That turn did not change that file
server-changes-not-this-file = That turn did not change “{ $path }”
# $cause-list holds file names, and may end with server-changes-other-files.
server-changes-changed-since = Nothing was done, because of later changes to { $cause-list }.
server-changes-no-copy = Nothing was done: no copy is kept of a file over 2 MiB, such as { $cause-list }.
server-changes-other-files =
    { $count ->
        [one] { $count } other file
       *[other] { $count } other files
    }
server-changes-obstacle = Nothing was done, because “{ $obstacle }” is in the way of “{ $path }”.
# This and the next four say why a turn's changes were not tracked.
server-untracked-not-stored = they could not be stored, and the server's log says why
server-untracked-slow = reading the workspace took over { $count } s
server-untracked-too-many = the workspace has over { $thousands },000 files and folders that no .gitignore names
server-untracked-too-large = the workspace has over { $count } MiB in files that no .gitignore names
server-untracked-disk-full = the server's disk is full

## Git

server-git-not-a-repository = The workspace is not in a git repository
server-git-missing = The git program is not on this server's PATH. Install it.
server-git-writes-off = Git writes are off, because they run the repository's hooks, which the agent can edit. Set HERMES_WEBUI_WORKSPACE_GIT_DESTRUCTIVE=1 and restart the server to turn them on.
server-git-agent-working = The agent is working in this chat. Wait for its reply, or stop it first.
server-git-busy-here = Another git command is still running here. Try again when it has ended.
server-git-busy-there = Another git command is running there.
server-git-read-slow = The repository was not read within { $count } s.
server-git-stopped = git { $command } was stopped after { $count } s.
server-git-failed = git { $command } failed.
server-git-unreadable = Git cannot read this repository: { $reason }
server-git-sparse-index = A sparse index is not supported: `git sparse-checkout reapply --no-sparse-index` converts it.
server-git-split-index = A split index is not supported: `git update-index --no-split-index` converts it.
server-git-unopened = This repository cannot be opened.
# "It" is the repository. The variables are users of the server's machine.
server-git-other-owner = It belongs to { $cause-owner }, and this server runs as { $cause-user }. Run both as one user, or add it to safe.directory in this user's git config.
server-git-another-user = another user
server-git-reftable = It uses reftable, which is not supported. `git refs migrate --ref-format=files` converts it.
server-git-filter = “{ $path }” needs the repository's own filter “{ $filter }”, which is never run from here. Use the terminal.
server-git-hook-refused = A git hook refused it.
server-git-remote-hook-refused = The remote's hook refused it.
server-git-remote-refused = The remote did not let this server in. Credential helpers are off here, so give its user an SSH key, or use the terminal.
server-git-behind = The remote has commits that this branch lacks. Pull first.
server-git-diverged = The two branches have diverged. Merge or rebase in the terminal, or ask the agent to.
server-git-no-upstream = This branch has no upstream yet. Push it first.
server-git-no-origin = This branch has no upstream, and there is no remote named origin.
server-git-no-remote = This repository has no remote. Add one with git remote add origin.
server-git-no-branch = No branch is checked out. Switch to one first.
server-git-up-to-date = Already up to date.
server-git-fetch-writes = This repository fetches into its own branches or tags, which needs HERMES_WEBUI_WORKSPACE_GIT_DESTRUCTIVE=1.
server-git-commit-first = Commit or discard your changes first.
server-git-uncommitted = There are uncommitted changes. Commit, discard or stash them first.
server-git-conflicts = Resolve the conflicts first.
server-git-conflict = “{ $path }” has a conflict. Resolve it first.
server-git-no-name = Git has no name to commit under. Set user.name and user.email with git config.
server-git-no-file = There is no file “{ $path }”
server-git-obstacle = “{ $obstacle }” is in the way of “{ $path }”. Move or delete it first.
server-git-discard-untracked = “{ $path }” is untracked, so discarding deletes it. That needs delete_untracked=true.
server-git-discard-repository = “{ $path }” is a repository of its own. Delete it as a folder.
server-git-nothing-staged = Nothing is staged, so there is nothing to commit
server-git-staged-outside = Changes outside this workspace are staged too. Unstage them, or commit from the repository's top folder.
server-git-staged-removed = “{ $path }” is staged as removed, and is still on disk. Commit what is staged instead.
server-git-files-unchanged = Those files have no changes to commit
server-git-nothing-to-describe = There are no changes to describe. Stage some first.
server-git-message-required = Commit message is required
server-git-message-too-large = A commit message has at most 64 KiB, and no NUL
server-git-no-such-ref = There is no branch or commit “{ $name }”
server-git-branch-name-invalid = “{ $name }” cannot be a branch's name. Leave out spaces, .. and ~ ^ : ? * [ \
server-git-branch-exists = “{ $name }” is a branch already
server-git-not-a-branch = “{ $name }” is not a branch
# $operation is git's own word, such as merge or rebase.
server-git-under-way = A { $operation } is under way. Finish or abort it first.
server-git-not-stashed = The repository has changes outside this workspace or in private files, so nothing was stashed.
server-git-stash-kept = The changes that were stashed here did not come back cleanly, and are still in the stash.

## Git worktrees

server-worktree-none = Session is not worktree-backed
server-worktree-no-commit = The repository has no commit yet to start a worktree from.
server-worktree-branch-in-the-way = The branch “hermes” is in the way of the worktrees' own, which are named hermes/…. Rename it.
server-worktree-ignore-too-large = { "." }gitignore is over 1 MiB. Add .worktrees/ to it yourself.
server-worktree-not-one = The worktree's folder is no longer a git worktree. Delete it as a folder.
server-worktree-reply-running = Worktree is locked by an active streaming session. Wait for the reply, or stop it.
server-worktree-terminal-open = Worktree is locked by an active terminal session. Close the terminal first.
# $cause is one of the next six, which removing the worktree would lose.
server-worktree-has = Worktree has { $cause }. Use force=true to override.
server-worktree-uncommitted = uncommitted changes
server-worktree-untracked =
    { $count ->
        [one] { $count } untracked file
       *[other] { $count } untracked files
    }
server-worktree-unpushed =
    { $count ->
        [one] { $count } unpushed commit
       *[other] { $count } unpushed commits
    }
server-worktree-no-branch = commits that are on no branch
server-worktree-repositories = other repositories inside it
server-worktree-unreadable = a state that cannot be read ({ $cause })

## The terminal

server-terminal-off = The terminal is turned off.
server-terminal-off-in-container = The terminal is off, because this server runs in a container: its shell would run there, beside the server's own data, and not where the agent does.
server-terminal-off-fix = Set HERMES_WEBUI_TERMINAL=1 and restart the server to turn it on.
server-terminal-local-only = With the login off, the terminal serves only this machine. Set HERMES_WEBUI_PASSWORD, or HERMES_WEBUI_ONBOARDING_OPEN=1 if something else guards the port.
server-terminal-remote-agent = The agent runs its commands on another machine or in a sandbox, and this terminal can run only on the server's own.
server-terminal-not-running = terminal not running
server-terminal-limit = { $count } terminals are open already. Close one in another chat.
server-terminal-not-started = The shell did not start: { $reason }
server-terminal-not-reading = The program in the terminal is not reading its input.
server-terminal-input-too-large = input too large: at most { $count } characters a request

## Extensions. A sidecar is a local server that an extension talks to.

server-extension-gallery-unreachable = The gallery cannot be reached. Try again later.
server-extension-download-host = The download must be on the gallery's own host.
server-extension-checksum-invalid = Invalid sha256: use 64 hexadecimal digits
server-extension-checksum-wrong = The download does not match its SHA-256 checksum, so nothing was installed.
server-extension-download-failed = The download failed, so nothing was installed.
server-extension-package-too-large = The package is over 32 MiB.
server-extension-package-unpacks-too-large = The package unpacks to over 320 MiB.
server-extension-package-unsafe = The package holds a link, a hidden file or a name that leads outside its folder.
server-extension-package-too-many-files = The package holds over 1,024 files.
server-extension-package-damaged = The package is not a zip file, or is damaged.
server-extension-package-no-manifest = The package has no usable manifest.json.
server-extension-id-invalid = Invalid extension id: use up to 128 letters, digits, dots, - or _, and start with a letter or a digit
server-extension-folder-missing = The folder in HERMES_WEBUI_EXTENSION_DIR does not exist, or cannot be read.
server-extension-folder-taken = The extensions folder has something of this name that the gallery did not install. Move it away first.
server-extension-folder-read-only = The extensions folder is read-only. Make it writable, or unset HERMES_WEBUI_EXTENSION_DIR.
server-extension-not-installed = Extension not installed
server-extension-not-found = Extension not found
server-extension-disabled-by-manifest = The manifest disables this extension, so it cannot be changed here.
server-extension-no-manifest = No extension manifest is loaded. The diagnostics say why.
server-extension-no-sidecar = This extension is turned off, or has no usable sidecar.
server-extension-sidecar-needs-login = This sidecar takes a token, which needs the login to be on. Set a password first.
server-mcp-needs-dashboard = Only the agent's dashboard lists MCP tools. Set HERMES_WEBUI_DASHBOARD_URL.
server-sidecar-unanswered = The sidecar gave no usable answer. Check that it is running.
server-sidecar-token-gone = The sidecar's token is gone. Approve the sidecar again.
server-sidecar-too-large = The sidecar's reply is over 512 KiB.
server-sidecar-unapproved = This sidecar has not been approved. Approve it under Extensions in Settings.
server-agent-no-list = it has no list of { $name }

## Managing the agent

server-needs-dashboard = This needs the agent's dashboard. Set HERMES_WEBUI_DASHBOARD_URL.
server-profiles-need-dashboard = Only the agent's dashboard reaches other profiles. Set HERMES_WEBUI_DASHBOARD_URL.
server-agent-has-no-such = The agent has nothing of that name.
server-agent-file-too-large = The agent's file is over 512 KiB, which is too large to read.
server-no-profile = Profile '{ $name }' does not exist.
server-agent-lacks-profile = The agent has no profile “{ $name }”.
server-agent-lacks-profile-fix = Create it under Profiles, or duplicate the chat while you use another profile.
server-profile-out-of-reach = Only the gateway transport reaches the profile “{ $name }”.
server-profile-out-of-reach-fix = Connect the agent's dashboard, or duplicate the chat while you use the default profile.
server-profile-at-work = A chat of this profile is at work. Wait for its reply, or stop it first.
server-profile-default-stays = The default profile cannot be deleted.
server-profile-isolated = This server keeps to one profile, because HERMES_WEBUI_ISOLATED_PROFILE is set.
server-profile-base-url = base_url must start with http:// or https://
server-personality-unknown = Personality "{ $name }" not found in config.yaml
server-personality-name = Name it with one word of up to 64 letters or digits, other than none, default or neutral.
server-personality-length = A personality's instructions have 1 to 8,000 characters.
server-personality-taken = There is a personality of that name already.
server-name-with-slash = A name cannot be empty or hold a slash.
server-mcp-name-length = A server's name has at most 64 characters.
server-mcp-open-quote = The command has a quote that is not closed.
server-mcp-address = The address must start with http:// or https://.
server-mcp-headers = The agent takes no header but Authorization with a bearer token.
server-log-unknown = Unknown log file
server-gateway-unseen = The dashboard cannot see the gateway's process, and would start a second one. Restart it where it runs.
server-kanban-unavailable = kanban unavailable: { $cause }
server-kanban-off = The agent's kanban plugin is turned off.
server-kanban-no-card = task not found
server-kanban-no-board = board '{ $name }' does not exist
server-kanban-slug = A board's slug has up to 64 letters, digits, hyphens and underscores.
server-kanban-too-long = A title or name can have 500 characters, and a description or comment 100,000.
server-kanban-no-column = There is no such column.
server-kanban-agent-only = Only the agent moves cards there. To start a run, assign the card and move it to Ready.
server-kanban-not-blockable = Only a ready or running card can be blocked.
server-kanban-not-completable = Only a ready, running or blocked card can be marked as done.
server-kanban-not-schedulable = Only a card that is to do, ready, running or blocked can be scheduled.
server-kanban-no-name = A board needs a name.
server-kanban-no-title = A card needs a title.
server-kanban-tenant = The agent cannot change a card's tenant.
server-kanban-no-text = A comment needs some text.
server-profile-name = Invalid profile name: use up to 64 lowercase letters, digits, - or _

## Providers

server-provider-not-from-here = With the login off, providers can be set up only from the server's own network, with no proxy. Set HERMES_WEBUI_PASSWORD, or HERMES_WEBUI_ONBOARDING_OPEN=1.
server-provider-has-default = This server has the default model. Choose another one first.
server-provider-set-elsewhere = This provider is set up in the agent's environment or files, so remove it there.
server-provider-takes-no-key = This provider takes no key here. Sign in to it, or add it as a server.
server-provider-key-short = API key appears too short.
server-provider-key-refused = The provider refused this key, so it was not saved.
server-provider-key-malformed = That is not a key: it has spaces, line breaks or unusual letters, or is too long. Copy it again.
server-provider-no-login = This provider has no sign-in by code.
server-provider-no-code = The provider gave no code or no page to sign in at.
server-provider-bad-address = Give an address such as http://localhost:11434/v1, with no password or query in it.
server-provider-unreachable = The agent cannot reach { $url }. Check that the server runs, and that it listens on the network.
server-provider-localhost = Nothing answers at { $url }. The agent makes this call, so localhost is the agent's machine. Start the server there, or give its network address.
server-provider-container = Nothing answers at { $url }. The agent runs in a container, where localhost is the container itself. Use host.docker.internal or the host's network address, and let the server listen on more than localhost.
server-provider-wants-key = The server wants a key, or refused this one.
server-provider-status = The server answered HTTP { $status }. Its address usually ends in /v1.
server-provider-no-models = The server lists no models. Load one, and check that the address ends in /v1.
server-skill-not-found = Skill not found
server-skill-too-long = A SKILL.md has at most 100,000 characters.
server-skill-front-matter = A SKILL.md starts with its name and description, between two lines of ---.
server-skill-name = Invalid skill name: use up to 64 Latin letters, digits, hyphens, dots and underscores.
server-skill-category = Invalid category: use up to 64 Latin letters, digits, hyphens, dots and underscores.
server-skill-exists = There is already a skill of that name.
server-skill-renamed = A skill cannot be renamed. Make a new one instead.
server-skill-file-path = Invalid file path
server-skill-file-unshown = Only text of up to 512 KiB can be shown.
server-memory-off = This memory is turned off in the agent's configuration.
server-memory-too-large = A memory has at most 512 KiB.
server-memory-over-budget = That makes { $length } characters, and the budget is { $limit }.
server-lore-not-text = This is not text: it has a NUL character.
server-lore-masked = The text has a masked secret, which would replace the real one. Remove it, or write it out.
server-lore-changed = The same part has been changed in the meantime, so nothing was saved.
server-revision-gone = That change is no longer in the history.
## Tasks

server-no-job = Job not found
server-task-is-empty = A task needs instructions or a skill.
server-task-name-too-long = A task's name has at most { $limit } characters.
server-task-time-passed = The task's time has passed. Give it a new one, or run it now.
server-task-needs-dashboard = Only the agent's dashboard can give a task a model, script, folder or toolsets. Set HERMES_WEBUI_DASHBOARD_URL.
server-profile-current = The agent takes the name “current” for its default profile. Use another.
server-label-delivery = The agent sent this by itself
server-inbox-item-gone = The inbox no longer has that.
server-no-grant = Nothing of that name is allowed.
server-plugin-bad-address = The address must start with http:// or https://, and hold no login or query.
server-plugin-unreachable = The agent gets no answer at { $url }. Give the address at which it reaches this server.
server-dashboard-link-address = The dashboard's address must be like https://host:9119, with nothing after the port.

## Notifications

server-push-not-public = Notifications go only to public HTTPS addresses. To allow { $origin }, add it to HERMES_WEBUI_PUSH_ALLOWED_ORIGINS.
server-push-unreachable = The notification service at { $origin } could not be reached.
server-push-refused = The notification service at { $origin } answered with status { $status }.
server-push-ended = The push service has ended this subscription. Turn push on again.
server-push-too-many = { $limit } devices get notifications already. Remove one first.
server-push-no-device = That device does not get notifications.
server-ntfy-address = Give the topic's address and nothing more, such as https://ntfy.sh/your-topic.
server-ntfy-token = That is not an access token. One from ntfy starts with tk_.
server-no-variables = A model, a provider or an address cannot name a variable here. Write it out.
server-home-without-name = The agent's dashboard has no way to the tasks of this Hermes home. Move the home out of ~/.hermes, or make it a profile.
server-platform-own = This web UI
server-chat-at-work = The agent is still at work in that chat. Wait for it, or stop it first.

### Buttons and labels that many screens share.

action-cancel = Cancel
action-close = Close
action-copy = Copy
action-copied = Copied
action-copy-link = Copy link
action-create = Create
action-delete = Delete
action-dismiss = Dismiss
action-done = Done
action-remove = Remove
action-rename = Rename
action-save = Save
action-search = Search
action-send = Send
action-stop = Stop
copy-refused = The browser refused to copy.
loading = Loading…
nothing-matches = Nothing matches.
new-chat = New chat
needs-you-button = The agent needs you
# $time is minutes and seconds, such as 4:59.
time-left = { $time } left

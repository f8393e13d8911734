### The list of chats: its menus, projects, search, sharing, export and import.

## The list

list-views = Which chats to show
list-all = All
list-archived = Archived
list-edit-project-named = Edit { $name }
list-edit-project = Edit this project
list-label = Your chats
list-importing = { $count ->
    [one] Importing your chats: { $done } of { $count }
   *[other] Importing your chats: { $done } of { $count }
}
list-pinned = Pinned
list-today = Today
list-yesterday = Yesterday
list-last-week = Previous 7 days
list-last-month = Previous 30 days
list-needs-you = Needs you
list-running = Running
list-unread = Unread
list-actions = Actions for { $title }
list-empty-project = No chats here yet. Move one in from its menu, or start a new one.
list-empty = Your chats will appear here.
list-empty-archived = These chats are all archived.
list-older = Show older chats
list-menu-label = Select, import, new project
list-menu = More

## Searching

search-chats = Search chats
search-clear = Clear the search
search-scope = Where to search
search-everything = Everything
search-titles = Titles
search-prompts = My messages
search-replies = Replies
search-tools = Tool output
search-period = How far back
search-any-time = Any time
search-day = Past day
search-week = Past week
search-month = Past month
search-year = Past year
search-results = Search results
search-partial = The search stopped before it had read every chat. Type more, or narrow it.
search-more = Show more
# Said of one chat.
search-archived = Archived
search-in-tool = Tool

## Selecting several chats

selection-label = Selected chats
selection-all = Select every chat shown
selection-end = Stop selecting
selection-count = { $count ->
    [one] { $count } selected
   *[other] { $count } selected
}

## A chat's menu

# A verb.
filing-archive = Archive
# Out of the archive.
filing-unarchive = Bring back
filing-pin = Pin
filing-unpin = Unpin
filing-mark-read = Mark as read
filing-mark-unread = Mark as unread
filing-link-copied = Link copied.
# Empties a chat.
filing-clear = Clear
filing-clear-title = Clear this chat?
filing-clear-note = Every message and file in “{ $title }” will be deleted, and the model will start afresh.
filing-archived-named = Archived “{ $title }”
filing-archived-several = { $count ->
    [one] Archived { $count } chat
   *[other] Archived { $count } chats
}
filing-deleted-named = Deleted “{ $title }”
filing-deleted-several = { $count ->
    [one] Deleted { $count } chat
   *[other] Deleted { $count } chats
}
filing-undo = Undo
filing-retitle = Generate a title
filing-move = Move to project…
# A verb.
filing-duplicate = Duplicate
filing-share = Share…
filing-export = Export…
filing-select = Select chats
filing-new-project = New project…
filing-rename-title = Rename chat
filing-title = Title

## Projects

project-name = Name
project-colour = Colour
project-no-colour = No colour
project-red = Red
project-orange = Orange
project-green = Green
project-teal = Teal
project-blue = Blue
project-purple = Purple
project-pink = Pink
project-edit = Edit project
project-new = New project
project-delete-title = Delete “{ $name }”?
project-delete-note = Its chats stay, with no project.

## Saved prompts

prompts-title = Saved prompts
prompts-name = A name for the text in the message box
prompts-save = Save my message
prompts-how = To save a prompt, write it in the message box and come back here.
prompts-delete = Delete { $name }

## Sharing, export and import

share-title = Share a snapshot
share-note = Anyone who has the link and can reach this server can read the messages as they are now. Tools, reasoning and attachments are left out, and what looks like a secret is masked.
share-link = Link
share-stop = Stop sharing
export-title = Export this chat
export-markdown-hint = For notes and editors
export-page = Web page
export-page-hint = One file that opens in any browser
export-json-hint = Can be imported again, without attachments
transfer-import = Import chats…
transfer-import-files = Exported chats to import
share-create = Create link
share-update = Update snapshot
share-updated = Updated
transfer-too-large = It is over 20 MiB.
transfer-failed = “{ $name }” was not imported. { $cause }
transfer-imported = { $count ->
    [one] Imported { $count } chat.
   *[other] Imported { $count } chats.
}

## An exported or shared chat

document-gone = The link may be incomplete, or its owner has stopped sharing it.
document-user = User
document-system = System
document-shared = A read-only snapshot, shared on { $date }
document-attached = Attached: { $name }
document-reasoning = Reasoning
document-tool = Tool: { $name }
document-no-result = (no result)
document-you-added = You added: { $text }
document-stopped = Stopped.
document-failed = Failed: { $cause }
document-january = { $day } January { $year }
document-february = { $day } February { $year }
document-march = { $day } March { $year }
document-april = { $day } April { $year }
document-may = { $day } May { $year }
document-june = { $day } June { $year }
document-july = { $day } July { $year }
document-august = { $day } August { $year }
document-september = { $day } September { $year }
document-october = { $day } October { $year }
document-november = { $day } November { $year }
document-december = { $day } December { $year }

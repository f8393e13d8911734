### The saved workspaces, and the panel's files, editor and terminal. A space is a workspace that has been saved to the list.

## Spaces

space-new-chat = New chat here
space-new-worktree = New chat in a worktree
space-up = Move up
space-down = Move down
space-remove = Remove from the list
space-folders = Folders
space-use = Work here in this chat
space-actions = Actions for { $name }
space-own-worktree = This chat's worktree
space-worktree-hint = its own copy and branch
# Words that find this option when typed. They are not shown.
space-worktree-words = new chat worktree branch
space-add-option = Add a folder…
space-manage = Manage spaces
# Words that find this option when typed. They are not shown.
space-manage-words = manage spaces rename reorder remove
space-gone = { $path } · gone
space-read-only = { $path } · not writable
space-add-title = Add a folder
space-add-note = A folder on the server, such as ~/projects/site. The agent must see it at the same path.
space-add = Add
space-create-title = Create this folder?
space-create-note = { $path } does not exist yet.
space-rename-title = Rename space
space-default-stays = The default workspace stays while there is no other.
space-removed = Removed from the list. Its files are untouched.

## The panel

panel-not-loaded = The panel could not be loaded. Reload the page.
panel-stale = The panel may be out of date. { $cause }
panel-label = Workspace
panel-width = Width of the panel
panel-files = Files
panel-changes = Changes
panel-terminal = Terminal
panel-widen-label = Widen the panel
panel-widen = Widen
panel-close = Close the panel
panel-back = Back
panel-add-space = Add it to your spaces
panel-choose-workspace = Choose a workspace
panel-worktree-removed = This chat's worktree has been removed. Its branch is still there.
panel-busy = The agent is working in this chat. Wait for its reply, or stop it first.

## The tree of files

tree-find-label = Find a file by name
tree-find = Find a file
tree-upload = Upload files
tree-menu-label = New file, new folder or download
tree-menu = New or download
# A symbolic link.
tree-link = Link
tree-has-changes = Has changes
tree-actions = Actions for { $name }
tree-more = { $count ->
    [one] Show more · { $count } left
   *[other] Show more · { $count } left
}
# A number of files.
tree-changed = { $count ->
    [one] { $count } changed
   *[other] { $count } changed
}
tree-no-files = No files yet. Drop some here, or ask the agent to make one.
# Said of a folder.
tree-empty = Empty
tree-too-many = { $count ->
    [one] { $count } more. Find them by name.
   *[other] { $count } more. Find them by name.
}
tree-no-match = No name matches. To look in an ignored folder, start with its name and a slash.
tree-partial = There are too many files to look at them all. Start with a folder's name and a slash.
tree-best-matches = { $count ->
    [one] The best { $shown } of { $count } match
   *[other] The best { $shown } of { $count } matches
}
tree-private = This is private: keys, the agent's secrets and this server's data are never served.
tree-leads-outside = This link leads outside the workspace.

## A file's menu

file-upload-input = Files to upload
file-new = New file
file-new-folder = New folder
file-upload-here = Upload here
file-download-zip = Download as zip
file-download = Download
file-mention = Add to message
file-copy-path = Copy path
file-move = Move
file-new-in = In { $folder }. A slash in the name makes folders too.
file-new-at-top = In the workspace. A slash in the name makes folders too.
file-new-folder-in = In { $folder }.
file-new-folder-at-top = In the workspace.
file-path-copied = Path copied.
file-move-title = Move “{ $name }”
file-move-note = To this folder. Leave it empty for the top of the workspace.
file-delete-title = Delete this file?
file-delete-note = “{ $path }” will be deleted. This cannot be undone.
file-delete-folder-title = Delete this folder?
file-delete-folder-note = “{ $path }” and everything in it will be deleted. This cannot be undone.
file-too-many = { $count ->
    [one] Nothing was uploaded: that is over { $count } file. Upload them as an archive.
   *[other] Nothing was uploaded: that is over { $count } files. Upload them as an archive.
}
file-unpack-title = Unpack it?
file-unpack-note = { $count ->
    [one] { $names } can be unpacked into a new folder.
   *[other] { $names } can be unpacked into a new folder.
}
file-unpack = Unpack
file-keep-packed = Keep as it is
file-not-unpacked = “{ $name }”: { $cause }
file-stored-as = “{ $name }” was stored as “{ $stored }”.

## Showing a file

file-source = Show the source
file-edit = Edit
file-actions = Actions for { $name }
file-no-pdf = This browser cannot show a PDF in a page.
file-open-pdf = Open it
file-gone = This file has been moved or deleted.
file-too-large = This file is over 2 MiB, which is too large to show as text.
file-unknown-kind = This kind of file cannot be shown here.
file-damaged = Has bytes that are not text
file-sandboxed = Sandboxed: it can load no other file
file-first-lines = { $count ->
    [one] The first { $shown } of { $count } line
   *[other] The first { $shown } of { $count } lines
}
file-lines = { $count ->
    [one] { $count } line
   *[other] { $count } lines
}
file-rows = { $count ->
    [one] { $count } row
   *[other] { $count } rows
}
file-some-rows = { $count ->
    [one] { $shown } of { $count } row
   *[other] { $shown } of { $count } rows
}
file-columns = { $count ->
    [one] { $count } column
   *[other] { $count } columns
}
file-some-columns = { $count ->
    [one] { $shown } of { $count } column
   *[other] { $shown } of { $count } columns
}

## The editor

editor-gone = This file is gone, or is no longer text that can be edited here.
editor-changed = This file has changed on disk.
editor-reload = Reload
editor-saved = Saved
editor-overwrite-title = Overwrite the other change?
editor-overwrite-note = “{ $path }” has changed since you began. Saving replaces that with your text.
editor-overwrite = Overwrite
editor-recreate-title = Create it again?
editor-recreate-note = “{ $path }” has been moved or deleted since you began.
editor-discard-title = Discard your changes?
editor-discard-note = What you typed in “{ $path }” has not been saved.
editor-discard = Discard
editor-restored = Your unsaved changes to this file are back.

## The terminal

terminal-start = Start a shell
terminal-restart = Restart here
# A verb: end the shell.
terminal-end = End
terminal-not-loaded = The terminal could not be loaded.
terminal-idle = A shell in this chat's workspace, on the machine that serves this page.
terminal-input-lost = What you typed may not have arrived. { $cause }
terminal-ended-with = The shell ended with code { $code }.
terminal-ended = The shell has ended.
terminal-on-host = Runs on { $host }, which serves this page
terminal-on-host-hint = Runs on { $host }, which serves this page, in { $path }. The agent may be on another machine.
terminal-in-container = Runs on { $host }, in this server's container
terminal-in-container-hint = Runs on { $host }, in this server's container, in { $path }. The agent may be on another machine.
terminal-left-behind = Still in { $folder }, on { $host }

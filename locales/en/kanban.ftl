### The Kanban panel.

kanban = Kanban
kanban-about = Work for the agent’s profiles. A card that is ready and assigned starts a real run.
kanban-needs-dashboard = Boards are only on the agent’s dashboard, which is not connected. Start `hermes dashboard`, and set `HERMES_WEBUI_DASHBOARD_URL`.
kanban-gone = This board or card no longer exists.
kanban-to-board = Open the current board
kanban-offline = Not up to date. Trying again…
kanban-empty = This board has no cards yet.
kanban-find = Find a card
kanban-more = { $count } more. Search to find them.

## Boards

kanban-board = Board
kanban-new-board = New board
kanban-edit-board = Edit board
kanban-name = Name
kanban-archive-board = Archive board
kanban-archive-board-message = The board and its cards leave this page. The agent keeps their files, which can only be brought back on its host.

## Columns

kanban-triage = Triage
kanban-triage-hint = By default, the agent splits it up, assigns the parts and runs them.
kanban-todo = To do
kanban-todo-hint = Turns ready by itself once it waits for no other card.
kanban-scheduled = Scheduled
kanban-scheduled-hint = Waits until it is moved on.
kanban-ready = Ready
kanban-ready-hint = Starts a run if it is assigned.
kanban-running = Running
kanban-blocked = Blocked
kanban-blocked-hint = Waits for a person.
kanban-review = Review
kanban-done = Done
kanban-done-hint = Frees the cards that wait for it.
kanban-archived = Archived
kanban-archived-hint = Leaves the board, and can be moved back.
kanban-other = Other

## Moves

kanban-move = Move
kanban-move-named = Move “{ $title }”
kanban-moved = Moved “{ $title }” to { $column }.
kanban-diverted = The agent put “{ $title }” in { $column } instead.
kanban-will-run = The agent will run it as “{ $profile }”, usually within a minute.
kanban-stop-title = Stop this run?
kanban-stop-message = The agent is working on this card. Moving it stops that run.
kanban-block = Block
kanban-unblock = Unblock
kanban-reason = Why it is blocked

## A card

kanban-new-card = New card
kanban-edit-card = Edit card
kanban-edit = Edit
kanban-title = Title
kanban-description = Description
kanban-assignee = Assigned to
kanban-nobody = Nobody
kanban-column = Column
kanban-priority = Priority
kanban-run-note = Once an assigned card is ready, the agent starts a real run as that profile, with its tools and at its model’s cost. Higher priorities go first.
kanban-running-note = A running card cannot be reassigned. Move it first, which stops its run.
kanban-result = Result
kanban-parents = Waits for
kanban-children = Needed by
kanban-comments = Comments
kanban-earlier-comments = Earlier comments not shown: { $count }
kanban-comment = Comment
kanban-comment-hint = Add a comment for the next run to read
kanban-runs = Runs
kanban-run-stopped = Stopped
kanban-run-failed = Failed
kanban-log = Log

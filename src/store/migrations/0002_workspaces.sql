CREATE TABLE spaces (
    position INTEGER PRIMARY KEY,
    path     TEXT NOT NULL UNIQUE,
    name     TEXT NOT NULL
) STRICT;

-- A row stays after its folder is removed, since chats still name it.
CREATE TABLE worktrees (
    path       TEXT PRIMARY KEY,
    branch     TEXT NOT NULL,
    repo_root  TEXT NOT NULL,
    created_at REAL NOT NULL
) STRICT, WITHOUT ROWID;

ALTER TABLE sessions ADD COLUMN worktree TEXT REFERENCES worktrees;

-- Format 1 checked a chat's workspace only when it was chosen, so such a chat may go on talking there.
ALTER TABLE sessions ADD COLUMN checked_once TEXT;
UPDATE sessions SET checked_once = workspace;

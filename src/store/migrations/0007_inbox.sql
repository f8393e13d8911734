-- What the agent has said outside a turn: the outcomes of its jobs, and its own messages.
CREATE TABLE inbox (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    profile     TEXT NOT NULL,
    kind        TEXT NOT NULL,
    job_id      TEXT,
    job_name    TEXT,
    session_id  TEXT REFERENCES sessions ON DELETE SET NULL,
    -- Null, 'due' to be added to that chat, or 'done'.
    posting     TEXT,
    -- By the agent's clock, and by ours.
    at          REAL NOT NULL,
    received_at REAL NOT NULL,
    read_at     REAL,
    -- A result can come in both ways, and is one row.
    is_polled   INTEGER NOT NULL,
    delivery_id TEXT UNIQUE,
    text        TEXT NOT NULL
) STRICT;
CREATE INDEX inbox_by_time ON inbox (at);
CREATE INDEX unread_inbox ON inbox (profile, job_id, kind) WHERE read_at IS NULL;
CREATE INDEX inbox_by_chat ON inbox (session_id, posting, read_at) WHERE session_id IS NOT NULL;
CREATE INDEX unread_sessions ON sessions (last_message_at) WHERE unread;

-- Runs from before there was an inbox are not news.
INSERT INTO server_values VALUES ('inbox_since', unixepoch('subsec'));
-- The start of the job's latest run that the inbox has had.
ALTER TABLE jobs ADD COLUMN filed_until REAL NOT NULL DEFAULT 0;

ALTER TABLE approvals ADD COLUMN description TEXT NOT NULL DEFAULT '';
ALTER TABLE approvals ADD COLUMN answerer TEXT;
CREATE INDEX approvals_by_time ON approvals (asked_at);

ALTER TABLE sessions ADD COLUMN pinned INTEGER NOT NULL DEFAULT 0;
ALTER TABLE sessions ADD COLUMN archived INTEGER NOT NULL DEFAULT 0;
ALTER TABLE sessions ADD COLUMN unread INTEGER NOT NULL DEFAULT 0;
ALTER TABLE sessions ADD COLUMN project_id TEXT;
ALTER TABLE sessions ADD COLUMN profile TEXT NOT NULL DEFAULT 'default';
-- The agent's other surface that it was held on.
ALTER TABLE sessions ADD COLUMN source TEXT;
-- Set on the part of an imported chat from before a compression, which the list leaves out.
ALTER TABLE sessions ADD COLUMN continued_in TEXT;
-- Set while a deletion can still be undone.
ALTER TABLE sessions ADD COLUMN deleted_at REAL;
ALTER TABLE sessions ADD COLUMN cache_read_tokens INTEGER NOT NULL DEFAULT 0;
ALTER TABLE sessions ADD COLUMN cache_write_tokens INTEGER NOT NULL DEFAULT 0;
ALTER TABLE sessions ADD COLUMN extras TEXT;
-- Its title's row in the search index. Negative, to stay clear of the messages' ids.
ALTER TABLE sessions ADD COLUMN search_id INTEGER;
UPDATE sessions SET search_id = -rowid;

DROP INDEX sessions_by_recency;
CREATE INDEX sessions_in_order ON sessions (pinned DESC, last_message_at DESC, archived, project_id, source);
CREATE INDEX sessions_by_source ON sessions (source) WHERE source IS NOT NULL;
CREATE INDEX sessions_by_continuation ON sessions (continued_in) WHERE continued_in IS NOT NULL;
CREATE INDEX sessions_by_parent ON sessions (parent_id) WHERE parent_id IS NOT NULL;
CREATE INDEX sessions_to_purge ON sessions (deleted_at) WHERE deleted_at IS NOT NULL;
CREATE INDEX archived_sessions ON sessions (archived) WHERE archived;
CREATE UNIQUE INDEX sessions_by_search_id ON sessions (search_id);
CREATE INDEX agent_copies_by_id ON agent_copies (id);

CREATE TABLE projects (
    id         TEXT PRIMARY KEY,
    name       TEXT NOT NULL,
    color      TEXT,
    profile    TEXT NOT NULL,
    created_at REAL NOT NULL
) STRICT;

CREATE TABLE drafts (
    session_id TEXT PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
    draft      TEXT NOT NULL
) STRICT;

CREATE TABLE saved_prompts (
    id         TEXT PRIMARY KEY,
    label      TEXT NOT NULL,
    text       TEXT NOT NULL,
    created_at REAL NOT NULL
) STRICT;

CREATE TABLE shares (
    token         TEXT PRIMARY KEY,
    -- Null for an imported share whose chat is gone.
    session_id    TEXT UNIQUE REFERENCES sessions ON DELETE CASCADE,
    title         TEXT NOT NULL,
    message_count INTEGER NOT NULL,
    created_at    REAL NOT NULL,
    updated_at    REAL NOT NULL,
    messages      TEXT NOT NULL
) STRICT;

-- Chats that follow a conversation on another of the agent's surfaces.
CREATE TABLE mirrors (
    session_id TEXT PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
    -- The agent's id for it, which a compression can change.
    agent_id   TEXT NOT NULL,
    -- What the agent's list said of it when it was last read.
    stamp      TEXT NOT NULL DEFAULT '',
    last_row   INTEGER NOT NULL DEFAULT 0,
    last_row_at REAL NOT NULL DEFAULT 0,
    -- It holds nothing but what the agent holds.
    is_exact   INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Deleted chats and the agent's copies of them, which no import or mirror may bring back.
CREATE TABLE retired_ids (id TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

-- Whatever else was taken from the Python WebUI, so that it is taken once.
CREATE TABLE imported (
    kind TEXT NOT NULL,
    id   TEXT NOT NULL,
    PRIMARY KEY (kind, id)
) STRICT, WITHOUT ROWID;

INSERT INTO server_values
SELECT 'preferences', '{"show_thinking":false}' FROM server_values WHERE name = 'hides_reasoning' AND value != '';
DELETE FROM server_values WHERE name = 'hides_reasoning';

INSERT INTO server_values SELECT 'used_before_import', '1' WHERE EXISTS (SELECT 1 FROM sessions);

-- Holds no text, only which short runs of characters each message and title has.
CREATE VIRTUAL TABLE search_index USING fts5 (terms, tokenize = 'ascii', content = '', contentless_delete = 1, detail = 'none');

-- Rows that the index does not know as they are now. A search reads these too.
CREATE TABLE search_backlog (id INTEGER PRIMARY KEY) STRICT;
INSERT INTO search_backlog SELECT id FROM messages UNION ALL SELECT search_id FROM sessions;

CREATE TRIGGER message_added AFTER INSERT ON messages BEGIN
    INSERT OR IGNORE INTO search_backlog VALUES (NEW.id);
END;
CREATE TRIGGER message_removed AFTER DELETE ON messages BEGIN
    INSERT OR IGNORE INTO search_backlog VALUES (OLD.id);
END;
CREATE TRIGGER session_added AFTER INSERT ON sessions BEGIN
    UPDATE sessions SET search_id = coalesce((SELECT min(search_id) FROM sessions), 0) - 1 WHERE id = NEW.id;
END;
CREATE TRIGGER session_named AFTER UPDATE OF title, search_id ON sessions BEGIN
    INSERT OR IGNORE INTO search_backlog VALUES (NEW.search_id);
END;
CREATE TRIGGER session_removed AFTER DELETE ON sessions BEGIN
    INSERT OR IGNORE INTO search_backlog VALUES (OLD.search_id);
END;

CREATE TABLE sessions (
    id                 TEXT PRIMARY KEY,
    -- The chat that this one was branched from, which may since have been deleted.
    parent_id          TEXT,
    -- Set on a side question or background task, which the list leaves out.
    side_of            TEXT,
    side_kind          TEXT,
    -- The API has handed out its result.
    side_reported      INTEGER NOT NULL DEFAULT 0,
    title              TEXT NOT NULL,
    manual_title       INTEGER NOT NULL DEFAULT 0,
    generated_title    INTEGER NOT NULL DEFAULT 0,
    workspace          TEXT NOT NULL,
    model              TEXT,
    model_provider     TEXT,
    effort             TEXT,
    created_at         REAL NOT NULL,
    updated_at         REAL NOT NULL,
    last_message_at    REAL NOT NULL,
    message_count      INTEGER NOT NULL DEFAULT 0,
    user_message_count INTEGER NOT NULL DEFAULT 0,
    input_tokens       INTEGER NOT NULL DEFAULT 0,
    output_tokens      INTEGER NOT NULL DEFAULT 0,
    cost               REAL,
    context            TEXT,
    -- The agent's last word on the chat's goal, while that is not done.
    goal               TEXT,
    revision           INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX sessions_by_recency ON sessions (last_message_at DESC);
CREATE INDEX sessions_by_side ON sessions (side_of) WHERE side_of IS NOT NULL;

CREATE TABLE messages (
    id         INTEGER PRIMARY KEY,
    session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    idx        INTEGER NOT NULL,
    role       TEXT NOT NULL,
    created_at REAL NOT NULL,
    detail     TEXT NOT NULL DEFAULT '{}',
    content    TEXT NOT NULL,
    UNIQUE (session_id, idx)
) STRICT;
CREATE INDEX todo_results ON messages (session_id, idx) WHERE detail ->> '$.answers.name' = 'todo';

-- The agent's own sessions for a chat. There are several once it has been edited or changed transport.
CREATE TABLE agent_copies (
    session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    id         TEXT NOT NULL,
    transport  TEXT NOT NULL,
    setup      TEXT NOT NULL,
    used_at    REAL NOT NULL,
    -- It holds exactly the messages before this index. Null if it holds anything else.
    next_idx   INTEGER,
    last_row   INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (session_id, id)
) STRICT, WITHOUT ROWID;

-- The agent's shortened form of the messages before `next_idx`, sent in their place.
CREATE TABLE condensed_histories (
    session_id TEXT PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
    next_idx   INTEGER NOT NULL,
    messages   TEXT NOT NULL
) STRICT;

CREATE TABLE turns (
    id         TEXT PRIMARY KEY,
    session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    send_key   TEXT,
    prompt_idx INTEGER NOT NULL,
    started_at REAL NOT NULL,
    ended_at   REAL,
    -- Set before the prompt is sent. While it is null, the agent cannot have the prompt.
    bookmark   TEXT,
    open_questions INTEGER NOT NULL DEFAULT 0,
    pruned     INTEGER NOT NULL DEFAULT 0,
    UNIQUE (session_id, send_key)
) STRICT;
CREATE UNIQUE INDEX one_active_turn ON turns (session_id) WHERE ended_at IS NULL;
CREATE INDEX turns_by_ending ON turns (ended_at);
CREATE INDEX turns_to_prune ON turns (ended_at) WHERE NOT pruned;

CREATE TABLE journal (
    turn_id TEXT NOT NULL REFERENCES turns ON DELETE CASCADE,
    seq     INTEGER NOT NULL,
    event   TEXT NOT NULL,
    PRIMARY KEY (turn_id, seq)
) STRICT, WITHOUT ROWID;

CREATE TABLE queued_messages (
    position   INTEGER PRIMARY KEY,
    id         TEXT NOT NULL UNIQUE,
    session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    send_key   TEXT,
    queued_at  REAL NOT NULL,
    -- Set when the user asked for it to interrupt.
    urgent_at  REAL,
    -- Null, 'sent' to the agent as steering, or 'read' by the model and kept only for its key.
    steering   TEXT,
    detail     TEXT NOT NULL DEFAULT '{}',
    text       TEXT NOT NULL,
    UNIQUE (session_id, send_key)
) STRICT;

CREATE TABLE approvals (
    id         TEXT PRIMARY KEY,
    turn_id    TEXT NOT NULL REFERENCES turns ON DELETE CASCADE,
    command    TEXT NOT NULL,
    patterns   TEXT NOT NULL,
    asked_at   REAL NOT NULL,
    verdict    TEXT,
    settled_at REAL
) STRICT;
CREATE INDEX approvals_by_turn ON approvals (turn_id);

-- "Allow for session", which the agent forgets at the end of a run.
CREATE TABLE grants (
    session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    pattern    TEXT NOT NULL,
    PRIMARY KEY (session_id, pattern)
) STRICT, WITHOUT ROWID;

CREATE TABLE logins (
    token_hash TEXT PRIMARY KEY,
    expires_at REAL NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE server_values (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;

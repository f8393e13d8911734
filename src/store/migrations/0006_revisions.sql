-- The agent's memory and skills as they were last seen. `text` is NULL for a skill that is gone.
CREATE TABLE seen_texts (
    profile  TEXT NOT NULL,
    -- `memory`, `user`, `soul` or `skill:<name>`. A row `skills` says that they have all been read once.
    subject  TEXT NOT NULL,
    text     TEXT,
    -- Of a skill, on the agent's host.
    path     TEXT,
    category TEXT,
    PRIMARY KEY (profile, subject)
) STRICT;

-- Each holds both sides, so the oldest can go without harm to the rest.
CREATE TABLE revisions (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    profile    TEXT NOT NULL,
    subject    TEXT NOT NULL,
    category   TEXT,
    is_by_user INTEGER NOT NULL,
    is_undone  INTEGER NOT NULL DEFAULT 0,
    at         REAL NOT NULL,
    bytes      INTEGER NOT NULL,
    old_text   TEXT,
    new_text   TEXT
) STRICT;

CREATE INDEX revisions_by_profile ON revisions (profile, id);

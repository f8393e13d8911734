-- The agent's scheduled jobs as we last saw them, because it drops one after its last run.
CREATE TABLE jobs (
    profile TEXT NOT NULL,
    id TEXT NOT NULL,
    -- NULL once it is deleted, so that the sessions which it leaves do not bring it back.
    job TEXT,
    notifies INTEGER NOT NULL DEFAULT 1,
    -- The state that it was in when its runs were last read.
    runs_read_in TEXT,
    changed_at REAL NOT NULL,
    PRIMARY KEY (profile, id)
) STRICT;

CREATE TABLE job_runs (
    profile TEXT NOT NULL,
    job_id TEXT NOT NULL,
    id TEXT NOT NULL,
    ended_at REAL NOT NULL,
    has_failed INTEGER NOT NULL,
    run TEXT NOT NULL,
    PRIMARY KEY (profile, job_id, id),
    FOREIGN KEY (profile, job_id) REFERENCES jobs ON DELETE CASCADE
) STRICT;

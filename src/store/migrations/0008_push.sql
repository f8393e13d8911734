-- Where alerts are sent: each device's push subscription, and the ntfy topic.
CREATE TABLE recipients (
    id            TEXT PRIMARY KEY,
    name          TEXT NOT NULL,
    login_id      TEXT REFERENCES logins (id) ON DELETE CASCADE,
    granted_by    TEXT NOT NULL,
    url           TEXT NOT NULL UNIQUE,
    channel       TEXT NOT NULL,
    choices       TEXT NOT NULL,
    language      TEXT NOT NULL,
    app_url       TEXT,
    sent_at       REAL,
    failure       TEXT,
    failing_since REAL
) STRICT;

-- Devices that were removed on purpose, and so must not subscribe again by themselves.
CREATE TABLE removed_recipients (id TEXT NOT NULL UNIQUE) STRICT;

ALTER TABLE logins RENAME TO unnamed_logins;

-- Signed-in devices and API tokens.
CREATE TABLE logins (
    token_hash TEXT PRIMARY KEY,
    id         TEXT NOT NULL UNIQUE,
    method     TEXT NOT NULL,
    granted_by TEXT NOT NULL,
    name       TEXT NOT NULL,
    address    TEXT,
    created_at REAL,
    seen_at    REAL,
    expires_at REAL
) STRICT, WITHOUT ROWID;

INSERT INTO logins (token_hash, id, method, granted_by, name, expires_at)
SELECT token_hash, lower(hex(randomblob(8))), 'password', '"owner"', 'Unknown device', expires_at
FROM unnamed_logins;

DROP TABLE unnamed_logins;

CREATE TABLE passkeys (
    id           TEXT PRIMARY KEY,
    label        TEXT NOT NULL,
    rp_id        TEXT NOT NULL,
    credential   TEXT NOT NULL,
    created_at   REAL NOT NULL,
    last_used_at REAL
) STRICT;

ALTER TABLE schema_versions ADD COLUMN checksum TEXT; -- of the migration's text

-- A notice can be about anything, so it is named by its subject and need have no game.
CREATE TABLE outbox (
    subject TEXT PRIMARY KEY, -- JSON
    game BIGINT REFERENCES games (id) ON DELETE CASCADE, -- whose next move outdates it
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    due_at BIGINT, -- in the future while leased or backing off; null while parked
    attempts BIGINT NOT NULL
) {clustered};
INSERT INTO outbox (subject, game, server, channel, created_at, due_at, attempts)
    SELECT '{"about":"events","game":' || game || ',"first":' || sequence || ',"last":' || sequence
            || ',"room":"' || CASE room WHEN 'hall' THEN 'challenge' ELSE room END || '"}',
        game, server, channel, created_at, due_at, attempts
    FROM notices;
DROP TABLE notices;
ALTER TABLE outbox RENAME TO notices;
CREATE INDEX notices_by_channel ON notices (channel, due_at);
CREATE INDEX notices_by_game ON notices (game);

-- Tidying waits behind every urgent notice.
ALTER TABLE notices ADD COLUMN urgent BIGINT NOT NULL DEFAULT 1;
CREATE INDEX notices_due ON notices (urgent, due_at);

-- The messages that announced a game's events, until they are tidied.
CREATE TABLE posts (
    game BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    message BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    first_event BIGINT NOT NULL,
    last_event BIGINT NOT NULL,
    is_remark BIGINT NOT NULL, -- which outdates no board
    posted_at BIGINT NOT NULL,
    PRIMARY KEY (game, message)
) {clustered};

ALTER TABLE settings ADD COLUMN old_boards TEXT;

-- Players who want a second look at a typed move.
CREATE TABLE confirming_players (
    player BIGINT PRIMARY KEY
);

-- Set from a game's start on, if its clock is live.
ALTER TABLE games ADD COLUMN has_live_clock BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN held_for BIGINT; -- the event whose board its clock waits for

ALTER TABLE games ADD COLUMN shared BIGINT NOT NULL DEFAULT 0; -- may be shown anywhere in its server
ALTER TABLE games ADD COLUMN plans TEXT NOT NULL DEFAULT ''; -- conditional moves, as JSON

-- Each lets a browser be one person in one game.
CREATE TABLE links (
    hash TEXT PRIMARY KEY, -- SHA-256 of the link's key
    game BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    player BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
) {clustered};
CREATE INDEX links_by_game ON links (game);
CREATE INDEX links_by_expiry ON links (expires_at);

CREATE TABLE analysis_lines (
    id BIGINT PRIMARY KEY, -- a hash of the next five columns
    player BIGINT NOT NULL,
    server BIGINT NOT NULL,
    board TEXT NOT NULL,
    moves TEXT NOT NULL,
    given BIGINT NOT NULL, -- how many of the moves came from a game, a record or a link
    used_at BIGINT NOT NULL
) {clustered};
CREATE INDEX analysis_lines_by_player ON analysis_lines (player, used_at);
CREATE INDEX analysis_lines_by_age ON analysis_lines (used_at);

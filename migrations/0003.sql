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

CREATE TABLE tournaments (
    id {serial},
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    parent BIGINT, -- the channel above, if it was created in a thread
    name TEXT NOT NULL,
    board TEXT NOT NULL,
    terms TEXT NOT NULL, -- of its games, as JSON
    progress TEXT NOT NULL,
    starts_at BIGINT,
    due_at BIGINT, -- from when it may have a next step
    revision BIGINT NOT NULL DEFAULT 0, -- counts its changes
    message BIGINT, -- the one that shows its standings
    winner BIGINT -- a seed
);
CREATE INDEX tournaments_by_channel ON tournaments (channel, id);
CREATE UNIQUE INDEX tournaments_under_way ON tournaments (channel) WHERE progress IN ('open', 'running');
CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE entrants (
    tournament BIGINT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    player BIGINT NOT NULL,
    name TEXT NOT NULL,
    joined_at BIGINT NOT NULL,
    seed BIGINT, -- null until the start
    withdrawn BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (tournament, player)
);
CREATE INDEX entrants_by_player ON entrants (player);

-- They name seeds and never users, and keep their outcomes when a game is erased.
CREATE TABLE pairings (
    tournament BIGINT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    stage BIGINT NOT NULL,
    group_index BIGINT NOT NULL,
    round BIGINT NOT NULL,
    challenger_seed BIGINT NOT NULL,
    opponent_seed BIGINT NOT NULL,
    game BIGINT UNIQUE,
    outcome TEXT, -- JSON
    PRIMARY KEY (tournament, stage, challenger_seed, opponent_seed)
);

CREATE TABLE puzzle_attempts (
    player BIGINT NOT NULL,
    puzzle TEXT NOT NULL,
    turn BIGINT NOT NULL, -- counts the puzzles that the player is shown
    line TEXT NOT NULL, -- the moves since the puzzle's start
    series TEXT NOT NULL, -- JSON: what the next puzzle should be
    settled BIGINT NOT NULL, -- 1 once a result can no longer change a rating
    PRIMARY KEY (player, puzzle)
) {clustered};

CREATE TABLE puzzle_solvers (
    player BIGINT PRIMARY KEY,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL
) {clustered};

CREATE TABLE puzzle_ratings (
    puzzle TEXT PRIMARY KEY,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL
) {clustered};

CREATE TABLE daily_puzzles (
    server BIGINT PRIMARY KEY,
    channel BIGINT, -- null while it is turned off
    day BIGINT NOT NULL -- of the last one, counted from 1970 in UTC
) {clustered};

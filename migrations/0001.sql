-- One text for SQLite and PostgreSQL. The store fills in the two words in braces.
-- Times are milliseconds since the Unix epoch, and flags are 0 or 1.

-- A summary of each game for lists and clocks. Its events are the truth.
CREATE TABLE games (
    id {serial},
    server BIGINT NOT NULL, -- 0 for direct messages, -1 for the terminal
    channel BIGINT NOT NULL,
    parent BIGINT, -- the channel above, if the challenge was made in a thread
    wants_thread BIGINT NOT NULL,
    thread BIGINT,
    challenger BIGINT, -- null once erased
    challenger_name TEXT,
    opponent BIGINT, -- also null in an open challenge, and for the engine
    opponent_name TEXT,
    engine_level TEXT,
    rematch_of BIGINT UNIQUE,
    board TEXT NOT NULL,
    board_name TEXT, -- what the server called a custom board
    variant TEXT NOT NULL,
    rated BIGINT NOT NULL,
    has_clock BIGINT NOT NULL DEFAULT 1,
    created_at BIGINT NOT NULL,
    sequence BIGINT NOT NULL DEFAULT 0,
    phase TEXT NOT NULL DEFAULT 'challenge',
    moves BIGINT NOT NULL DEFAULT 0,
    to_play TEXT,
    offer_by TEXT,
    winner TEXT,
    win_type TEXT,
    updated_at BIGINT NOT NULL DEFAULT 0,
    -- Events and the deadline are in game time, which lags the wall clock by the downtime.
    downtime BIGINT NOT NULL DEFAULT 0,
    deadline BIGINT,
    due_at BIGINT, -- wall time of the next reminder, flag or expiry
    engine_due_at BIGINT -- wall time from which the engine owes a move
);
CREATE INDEX games_by_challenger ON games (challenger, phase, server);
CREATE INDEX games_by_opponent ON games (opponent, phase, server);
CREATE INDEX games_by_channel ON games (channel, phase, id);
CREATE INDEX games_by_thread ON games (thread) WHERE thread IS NOT NULL;
CREATE INDEX games_by_parent ON games (parent) WHERE parent IS NOT NULL;
CREATE INDEX games_by_server ON games (server);
CREATE INDEX games_due ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX games_engine_due ON games (engine_due_at) WHERE engine_due_at IS NOT NULL;

CREATE TABLE events (
    game BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    sequence BIGINT NOT NULL,
    version BIGINT NOT NULL,
    at BIGINT NOT NULL,
    body TEXT NOT NULL,
    cause BIGINT, -- the interaction or message that did it
    PRIMARY KEY (game, sequence)
) {clustered};
CREATE UNIQUE INDEX events_by_cause ON events (cause) WHERE cause IS NOT NULL;

-- The outbox: what players have yet to be told.
CREATE TABLE notices (
    game BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    sequence BIGINT NOT NULL,
    room TEXT NOT NULL,
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    due_at BIGINT, -- in the future while leased or backing off; null while parked
    attempts BIGINT NOT NULL,
    PRIMARY KEY (game, sequence, room)
) {clustered};
CREATE INDEX notices_by_channel ON notices (channel, due_at);

CREATE TABLE ratings (
    server BIGINT NOT NULL,
    variant TEXT NOT NULL,
    player BIGINT NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    games BIGINT NOT NULL,
    PRIMARY KEY (server, variant, player)
);
CREATE INDEX ratings_by_player ON ratings (player);

CREATE TABLE rating_changes (
    game BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    seat TEXT NOT NULL,
    rating_before DOUBLE PRECISION NOT NULL,
    rating_after DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (game, seat)
);

-- A null leaves Crosscap's own default in force.
CREATE TABLE settings (
    server BIGINT PRIMARY KEY,
    board TEXT,
    clock TEXT,
    threads BIGINT
);

-- A server with no rows here allows games in every channel.
CREATE TABLE game_channels (
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    PRIMARY KEY (server, channel)
);

-- Custom boards, by content hash, and the names that servers gave them.
CREATE TABLE meshes (
    id TEXT PRIMARY KEY,
    obj TEXT NOT NULL
);
CREATE TABLE server_boards (
    server BIGINT NOT NULL,
    name TEXT NOT NULL,
    mesh TEXT NOT NULL REFERENCES meshes (id),
    PRIMARY KEY (server, name)
);

CREATE TABLE reminders_off (
    player BIGINT PRIMARY KEY
);

-- Servers that removed the bot.
CREATE TABLE departures (
    server BIGINT PRIMARY KEY,
    at BIGINT NOT NULL
);

CREATE TABLE shards (
    shard BIGINT NOT NULL,
    total BIGINT NOT NULL,
    seen_at BIGINT NOT NULL DEFAULT 0, -- up to when its downtime is accounted for
    failed_logins BIGINT NOT NULL DEFAULT 0,
    login_at BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (shard, total)
);

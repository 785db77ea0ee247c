-- Game time of the next reminder, flag or expiry. While a clock is held, due_at is when the game is given up.
ALTER TABLE games ADD COLUMN alarm_at BIGINT;
UPDATE games SET alarm_at = CASE WHEN held_for IS NULL THEN due_at - downtime ELSE deadline END
    WHERE due_at IS NOT NULL;

-- A clock of days now waits for its board too, for a week.
UPDATE games SET held_for = sequence,
    due_at = (SELECT at FROM events WHERE game = games.id AND sequence = games.sequence) + downtime + 604800000
WHERE phase = 'live' AND has_clock = 1 AND held_for IS NULL AND deadline IS NOT NULL
    AND EXISTS (SELECT 1 FROM notices WHERE game = games.id
        AND subject LIKE '%"last":' || games.sequence || ',"room":"game"}')
    AND EXISTS (SELECT 1 FROM events WHERE game = games.id AND sequence = games.sequence
        AND (body LIKE '{"type":"moved"%' OR body LIKE '{"type":"accepted"%'));

-- Game time from which the player on turn is owed a new ping, after downtime.
ALTER TABLE games ADD COLUMN recall_at BIGINT;

-- When a parked notice is tried again.
ALTER TABLE notices ADD COLUMN retry_at BIGINT NOT NULL DEFAULT 0;

-- The engine's levels are numbers.
UPDATE games SET engine_level = CASE engine_level
    WHEN 'beginner' THEN '1' WHEN 'casual' THEN '6' WHEN 'strong' THEN '8' ELSE '12' END
WHERE engine_level IS NOT NULL;

-- Set for a finished game against the engine from an empty board: 'played', or 'unaided' if that
-- board has 50 cells or more and there was no hint and no undo.
ALTER TABLE games ADD COLUMN ladder TEXT;
UPDATE games SET ladder = CASE
    WHEN board_name IS NOT NULL
        OR board IN ('icosa-1', 'icosa-2', 'icosa-3', 'projex-3', 'projex-4', 'projex-5', 'triangle-5',
            'triangle-7', 'triangle-9', 'hex-2', 'hex-3', 'hex-4', 'hex-5', 'hex-6', 'hex-7')
        OR EXISTS (SELECT 1 FROM events WHERE game = games.id
            AND (body LIKE '{"type":"hinted"%' OR body LIKE '{"type":"undone"%'))
    THEN 'played' ELSE 'unaided' END
WHERE engine_level IS NOT NULL AND phase = 'finished'
    AND EXISTS (SELECT 1 FROM events WHERE game = games.id AND sequence = 1 AND body LIKE '%"opening":[]%');
CREATE INDEX games_on_the_ladder ON games (challenger, variant, updated_at, id) WHERE ladder IS NOT NULL;

-- Old boards are tidied from memory, so every notice is urgent.
DELETE FROM notices WHERE urgent = 0;
DROP INDEX notices_due;
ALTER TABLE notices DROP COLUMN urgent;
CREATE INDEX notices_due ON notices (due_at);

ALTER TABLE tournaments ADD COLUMN rounds BIGINT; -- set for a Swiss
ALTER TABLE tournaments ADD COLUMN break_until BIGINT; -- set until the next round is paired
ALTER TABLE tournaments ADD COLUMN game_length BIGINT NOT NULL DEFAULT 60; -- the moves to expect
ALTER TABLE entrants ADD COLUMN away BIGINT NOT NULL DEFAULT 0; -- 1 after a missed first move

-- Earlier tournaments keep their rule that the better seed wins a tie.
ALTER TABLE tournaments ADD COLUMN shares_win BIGINT NOT NULL DEFAULT 1;
UPDATE tournaments SET shares_win = 0;

-- JSON: the winners' seeds, and what decided it.
ALTER TABLE tournaments ADD COLUMN verdict TEXT;
UPDATE tournaments SET verdict = '{"winners":[' || COALESCE(CAST(winner AS TEXT), '') || ']}'
    WHERE progress = 'finished';
ALTER TABLE tournaments DROP COLUMN winner;

-- Hints for the present move of a puzzle.
ALTER TABLE puzzle_attempts ADD COLUMN hints BIGINT NOT NULL DEFAULT 0;

-- The steps of the course that a player has seen. At most one is open.
CREATE TABLE lessons (
    player BIGINT NOT NULL,
    step TEXT NOT NULL,
    is_open BIGINT NOT NULL,
    is_done BIGINT NOT NULL,
    PRIMARY KEY (player, step)
);

-- In a game with no swap, the seat that has Red.
ALTER TABLE games ADD COLUMN red TEXT;
UPDATE games SET red = (
    SELECT CASE WHEN body LIKE '%"red":"challenger"%' THEN 'challenger' ELSE 'opponent' END
    FROM events WHERE game = games.id AND body LIKE '{"type":"accepted"%')
WHERE EXISTS (SELECT 1 FROM events WHERE game = games.id AND sequence = 1 AND body LIKE '%"swap":false%');

-- The language of public messages. A server's own, if it has one, comes before the others.
ALTER TABLE games ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
ALTER TABLE tournaments ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
ALTER TABLE daily_puzzles ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
ALTER TABLE settings ADD COLUMN language TEXT;

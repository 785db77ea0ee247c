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

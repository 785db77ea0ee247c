
-- Old boards are tidied from memory, so every notice is urgent.
DELETE FROM notices WHERE urgent = 0;
DROP INDEX notices_due;
ALTER TABLE notices DROP COLUMN urgent;
CREATE INDEX notices_due ON notices (due_at);

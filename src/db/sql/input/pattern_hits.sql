-- The rule engine fills these two anew, so they are no facts. `groups` has what the pattern's named groups caught.

-- One row is a line that a pattern matched.
CREATE TABLE log_hits (
  signature VARCHAR, log_id INTEGER, line BIGINT, text VARCHAR, groups MAP(VARCHAR, VARCHAR),
  node VARCHAR, logged_at TIMESTAMP
);

-- One row is a text of `messages` that a pattern matched, in one of its sources. `text` is the part that matched.
CREATE TABLE message_hits (
  signature VARCHAR, source VARCHAR, message VARCHAR, text VARCHAR, groups MAP(VARCHAR, VARCHAR)
);

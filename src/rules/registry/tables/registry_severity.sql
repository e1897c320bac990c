-- The registry logs a fault of its storage only when it is used, so silence neither proves a fix nor an outage. A match
-- with no `last_at` is a condition or an alert, which still holds.
CREATE MACRO registry_severity(last_at, captured_at, is_failing, quiet_minutes) AS
  if(last_at IS NULL OR is_failing OR is_recent(last_at, captured_at, quiet_minutes), 'critical', 'warning');

-- One row if nothing says which alerts were active. Metrics that include alerts always include Watchdog.
CREATE VIEW alert_gaps AS
SELECT 'The input holds no list of alerts.' AS reason, 'oc adm must-gather' AS collect
WHERE NOT EXISTS (FROM coverage WHERE api_group IS NULL AND kind = 'alerts') AND NOT EXISTS (FROM alerts);

/** How many lines of one log file matched one signature in one minute. */
CREATE TABLE log_counts (
  signature VARCHAR,  -- Such as `etcd-slow-sync`
  namespace VARCHAR,  -- The pod's namespace
  pod VARCHAR,        -- The pod's name
  container VARCHAR,  -- The container's name
  minute TIMESTAMP,   -- The start of the minute; NULL for lines with no time
  lines BIGINT,       -- At least 1
  source_path VARCHAR -- The log file
);

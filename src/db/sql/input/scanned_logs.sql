/** A log file that was searched for signatures. An empty one has no row. */
CREATE TABLE scanned_logs (
  namespace VARCHAR,  -- The pod's namespace
  pod VARCHAR,        -- The pod's name
  container VARCHAR,  -- The container's name
  part VARCHAR,       -- `current`, `previous` or `rotated`
  lines BIGINT,       -- How many lines it has
  long_lines BIGINT,  -- How many of them were searched only up to the `line-length` limit
  first_at TIMESTAMP, -- The time of its first line that has one
  last_at TIMESTAMP,  -- The time of its last line that has one
  source_path VARCHAR -- The log file
);

/** A line of a log that the pattern of a rule matched. */
CREATE VIEW log_matches AS
SELECT
  signature,                                -- The pattern's `name`, or else its rule's id
  namespace,                                -- The pod's namespace; NULL for a node's log
  pod,                                      -- The pod's name
  container,                                -- The container's name
  log_hits.node,                            -- The node that logged it
  unit,                                     -- For a node's log: such as `kubelet`
  logged_at,                                -- NULL when the line has no time
  text,                                     -- The line as the file has it
  groups,                                   -- What the pattern's named groups caught
  line,                                     -- Its number in the file, from 1
  source_path                               -- The log file
FROM log_hits
JOIN log_origins USING (log_id);

/** How many lines of one log file matched one signature in one minute. */
CREATE VIEW log_counts AS
SELECT
  signature,                                 -- Such as `etcd-slow-sync`
  namespace,                                 -- The pod's namespace
  pod,                                       -- The pod's name
  container,                                 -- The container's name
  date_trunc('minute', logged_at) AS minute, -- The start of the minute; NULL for lines with no time
  count(*) AS lines,                         -- At least 1
  source_path                                -- The log file
FROM log_matches
GROUP BY ALL;

/** One of the last three lines of a log file that matched a signature. */
CREATE VIEW log_samples AS
WITH latest AS (
  SELECT signature, source_path, unnest(max(line, 3)) AS line FROM log_matches GROUP BY signature, source_path
)
SELECT DISTINCT
  signature,                                    -- Such as `etcd-slow-sync`
  namespace,                                    -- The pod's namespace
  pod,                                          -- The pod's name
  container,                                    -- The container's name
  date_trunc('second', logged_at) AS logged_at, -- NULL when the line has no time
  text_start(rtrim(text, chr(13)), 1000) AS text, -- The line, cut to 1,000 characters
  line,                                         -- Its number in the file, from 1
  source_path                                   -- The log file
FROM log_matches
SEMI JOIN latest USING (signature, source_path, line);

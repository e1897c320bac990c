/** One caller of one API version in the day before the capture. OpenShift records only the busiest callers. */
CREATE VIEW api_requests AS
WITH apis AS (
  SELECT
    name AS api,
    -- These bodies are large and few have the field, so looking for it first saves parsing them.
    if(contains(body, 'removedInRelease'), nullif(body->>'$.status.removedInRelease', ''), NULL) AS removed_in,
    body,
    source_path
  FROM objects
  WHERE kind = 'APIRequestCount' AND api_group = 'apiserver.openshift.io'
),
-- One row is the last day, or the current hour, which the last day should include.
periods AS (
  SELECT
    api, removed_in, source_path,
    unnest(['day', 'hour']) AS period,
    unnest([
      json_extract(body, '$.status.last24h[*].byNode[*].byUser[*]'),
      json_extract(body, '$.status.currentHour.byNode[*].byUser[*]')
    ]) AS callers
  FROM apis
),
calls AS (
  SELECT
    * EXCLUDE (callers),
    from_json(unnest(callers), '{"username": "VARCHAR", "userAgent": "VARCHAR", "requestCount": "BIGINT"}') AS caller
  FROM periods
)
SELECT
  api,                            -- Resource, version and group, such as `cronjobs.v1beta1.batch`
  removed_in,                     -- The Kubernetes release that no longer serves it, such as `1.25`
  caller.username,                -- Who called
  caller.userAgent AS user_agent, -- With which program
  greatest(
    sum(caller.requestCount) FILTER (period = 'day'), sum(caller.requestCount) FILTER (period = 'hour')
  ) AS requests,                  -- How often
  source_path                     -- The file the APIRequestCount came from
FROM calls
GROUP BY ALL;

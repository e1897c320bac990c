/** An Event, from either API group. Events in an Insights archive name no object. */
CREATE TABLE events AS
WITH parsed AS (
  SELECT * EXCLUDE (body), from_json(body, '{
    "type": "VARCHAR", "reason": "VARCHAR", "message": "VARCHAR", "note": "VARCHAR", "count": "BIGINT",
    "involvedObject": {"kind": "VARCHAR", "namespace": "VARCHAR", "name": "VARCHAR", "uid": "VARCHAR"},
    "regarding": {"kind": "VARCHAR", "namespace": "VARCHAR", "name": "VARCHAR", "uid": "VARCHAR"},
    "source": {"component": "VARCHAR"}, "reportingComponent": "VARCHAR", "reportingController": "VARCHAR",
    "series": {"count": "BIGINT", "lastObservedTime": "TIMESTAMP"},
    "firstTimestamp": "TIMESTAMP", "lastTimestamp": "TIMESTAMP", "eventTime": "TIMESTAMP"
  }') AS event
  FROM objects
  WHERE kind = 'Event' AND api_group IN ('', 'events.k8s.io')
),
aimed AS (
  SELECT *, coalesce(event.involvedObject, event.regarding) AS about FROM parsed
)
SELECT
  object_id,                                      -- Its row in `objects`
  namespace,                                      -- Its namespace
  name,                                           -- Its name
  event.type,                                     -- `Normal` or `Warning`
  event.reason,                                   -- Such as `FailedMount`
  coalesce(event.message, event.note) AS message, -- Its text
  about.kind AS object_kind,                      -- The kind of the object it is about
  nullif(about.namespace, '') AS object_namespace, -- That object's namespace
  about.name AS object_name,                      -- That object's name
  about.uid AS object_uid,                        -- That object's uid
  coalesce(event.source.component, event.reportingComponent, event.reportingController) AS component, -- Who said it
  coalesce(event.series.count, event.count, 1) AS count,                 -- How often it happened
  coalesce(event.firstTimestamp, event.eventTime, created_at) AS first_at, -- When it first happened
  coalesce(
    event.series.lastObservedTime, event.lastTimestamp, event.eventTime, created_at
  ) AS last_at,                                   -- When it last happened, from whichever field has that
  source_path                                     -- The file it came from
FROM aimed;

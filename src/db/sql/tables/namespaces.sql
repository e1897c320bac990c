/** A Namespace. A must-gather holds only those that it inspected. */
CREATE TABLE namespaces AS
WITH parsed AS (
  SELECT * EXCLUDE (body), from_json(body, '{
    "metadata": {"labels": "MAP(VARCHAR, VARCHAR)", "annotations": "MAP(VARCHAR, VARCHAR)"},
    "status": {"phase": "VARCHAR"}
  }') AS fields
  FROM objects
  WHERE kind = 'Namespace' AND api_group = ''
)
SELECT
  object_id,                   -- Its row in `objects`
  name,                        -- Its name
  uid,                         -- NULL for a manifest
  fields.metadata.labels,      -- NULL when it has none
  fields.metadata.annotations, -- An absent key gives NULL, which differs from an empty value
  fields.status.phase,         -- `Active` or `Terminating`
  created_at,                  -- When it was created
  deleted_at,                  -- Set while it is terminating
  source_path                  -- The file it came from
FROM parsed;

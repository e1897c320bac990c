/** An object of any kind, once. Of several copies, the one with the highest `resourceVersion` stays. */
CREATE TABLE objects (
  object_id INTEGER,        -- Joins other tables to this one. It holds within one database only
  api_group VARCHAR,        -- Empty for the core group
  api_version VARCHAR,      -- Without the group, such as `v1`. NULL when the dump leaves it out
  kind VARCHAR,             -- Such as `Pod`. Some kinds exist in several groups
  namespace VARCHAR,        -- NULL when cluster-scoped
  name VARCHAR,             -- `metadata.name`
  uid VARCHAR,              -- NULL for a manifest
  resource_version HUGEINT, -- NULL for a manifest
  created_at TIMESTAMP,     -- `metadata.creationTimestamp`, in UTC like every time
  deleted_at TIMESTAMP,     -- `metadata.deletionTimestamp`; set while it is terminating
  owner_kind VARCHAR,       -- The kind of its controller, or else of its first owner
  owner_name VARCHAR,       -- That owner's name
  owner_uid VARCHAR,        -- That owner's uid
  body JSON,                -- The object, without `managedFields` and without Secret values other than certificates
  body_length INTEGER,      -- Bytes in `body`
  source_path VARCHAR       -- The file it came from, inside the input
);

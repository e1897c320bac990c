/** An endpoint's result in `etcdctl endpoint health`. A member can have several endpoints. */
CREATE TABLE etcd_health (
  endpoint VARCHAR,   -- The URL that was asked. `unixs://` ones fail on healthy clusters too
  is_healthy BOOLEAN, -- It served a read through the quorum and, from etcd 3.5, no alarm is raised
  took VARCHAR,       -- As written, such as `19.09ms`
  error VARCHAR,      -- Why it is not healthy
  source_path VARCHAR -- The file it came from
);

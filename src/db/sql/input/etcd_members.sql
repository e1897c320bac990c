/** A member of the etcd cluster, as `etcdctl member list` gave it. */
CREATE TABLE etcd_members (
  member_id UBIGINT,   -- Exact. Logs and etcdctl's tables show it in hexadecimal: `printf('%x', member_id)`
  name VARCHAR,        -- Its node's name; NULL if it has never started
  client_urls VARCHAR, -- Its endpoints, with commas between them
  is_learner BOOLEAN,  -- It is catching up, and has no vote yet
  source_path VARCHAR  -- The file it came from
);

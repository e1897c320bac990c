/** An endpoint that answered `etcdctl endpoint status`. */
CREATE TABLE etcd_status (
  endpoint VARCHAR,    -- The URL that was asked
  member_id UBIGINT,   -- The member that answered
  cluster_id UBIGINT,  -- The etcd cluster that it belongs to
  version VARCHAR,     -- Its etcd version
  leader_id UBIGINT,   -- The member it takes for the leader; NULL if it has none
  raft_term UBIGINT,   -- Rises with each election
  raft_index UBIGINT,  -- Rises with each write
  size_bytes UBIGINT,  -- The size of its database file, which is what the quota limits
  used_bytes UBIGINT,  -- What would remain after defragmenting
  quota_bytes UBIGINT, -- NULL before etcd 3.6
  source_path VARCHAR  -- The file it came from
);

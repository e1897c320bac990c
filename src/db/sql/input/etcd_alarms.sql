/** An alarm in `etcdctl alarm list`. */
CREATE TABLE etcd_alarms (
  member_id UBIGINT,  -- The member that it is about
  alarm VARCHAR,      -- `NOSPACE` or `CORRUPT`
  source_path VARCHAR -- The file it came from
);

-- One row is an input that could not be analysed.
FROM read_ndjson(staged('failures'), hive_partitioning = false, columns = struct_concat({
  input: 'VARCHAR', cluster_id: 'VARCHAR', kind: 'VARCHAR', message: 'VARCHAR'
}, added_to_failures()))

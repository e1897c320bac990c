-- The columns that the tables of an earlier release lack, with their types. Those read as NULL.
CREATE MACRO added_to_clusters() AS {
  roots: 'VARCHAR[]',
  upgrade_prerequisites: 'STRUCT(release VARCHAR, id VARCHAR, title VARCHAR, state VARCHAR)[]',
  support_ends_on: 'DATE',
  upgrade_known_risks: 'STRUCT(name VARCHAR, applies BOOLEAN, url VARCHAR, release VARCHAR)[]',
  upgrade_risks_not_evaluated: 'VARCHAR',
  problems: 'STRUCT(path VARCHAR, message VARCHAR)[]'
};

CREATE MACRO added_to_failures() AS {left_out: 'VARCHAR[]'};

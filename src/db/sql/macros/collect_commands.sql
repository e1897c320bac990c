-- Users' copies of built-in rules may call these.

-- The command that collects a list of namespaces.
CREATE MACRO inspect_command(namespace_names) AS
  'oc adm inspect ' || array_to_string([shell_word('ns/' || each) FOR each IN namespace_names], ' ');

-- The command that collects every object of a kind, given as `Pod` or `Deployment.apps`. By its name, ingestion knows
-- that the file covers the whole cluster, even if it lists nothing.
CREATE MACRO list_command(kind_name) AS
  format('oc get {} -A -o yaml > {}', shell_word(kind_name), shell_word(kind_name || '.all.yaml'));

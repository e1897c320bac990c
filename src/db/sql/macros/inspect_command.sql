-- The command that collects a list of namespaces.
CREATE MACRO inspect_command(namespace_names) AS
  'oc adm inspect ' || array_to_string([shell_word('ns/' || each) FOR each IN namespace_names], ' ');

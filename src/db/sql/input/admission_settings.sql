-- One row is an entry of a plugin's configuration, from --admission-config. No rows means that no file was given.
CREATE TABLE admission_settings (
  plugin VARCHAR, -- PodNodeSelector or PodTolerationRestriction
  name VARCHAR,   -- Of the first, clusterDefaultNodeSelector or a namespace; of the second, default or whitelist
  value VARCHAR   -- A node selector as written, or tolerations as JSON
);

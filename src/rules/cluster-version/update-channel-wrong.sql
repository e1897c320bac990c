/*
title: The update channel is missing, or does not hold the cluster's version
severity: warning
needs: [ClusterVersion]
alerts: [CannotRetrieveUpdates]
subject: ClusterVersion/version
message: The cluster is offered no updates{{quote (or message reason)}}
why: >-
  A channel lists the updates from the versions in it. A version reaches the stable channels later than fast and
  candidate, and those of the next minor release last.
remedy: >-
  Choose a channel that holds {{or version "the cluster's version"}}: that of its own minor release, and fast if it is
  not in stable yet. With a local update service, mirror this release too, and rebuild the graph data image.
commands:
  # `oc adm upgrade channel` is not in the client of 4.8.
  - >-
    oc patch {{subject}} --type=merge -p '{"spec":{"channel":"{{channel}}"}}'
variants:
  no-channel:
    severity: info
    message: The cluster has no update channel, so it is offered no updates.
    remedy: Set a channel, unless the cluster is disconnected, or updated by image on purpose.
evidence: [reason]
references:
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/cvo/availableupdates.go
*/
SELECT
  cluster_version_faults.*, version, if(reason = 'NoChannel', 'no-channel', NULL) AS variant,
  array_to_string(major_minor(version), '.') AS minor,
  CASE
    -- Test builds are in no channel, and OKD names its channels differently.
    WHEN contains(version, '-') OR regexp_matches(message, '"(fast|candidate)-' || minor || '"') THEN NULL
    WHEN contains(message, '"stable-' || minor || '"') THEN 'fast-' || minor
    ELSE 'stable-' || minor
  END AS channel,
  if(regexp_matches(version, '-0\.(ci|nightly)'), 'info', NULL) AS severity
FROM cluster_version_faults
CROSS JOIN cluster
WHERE cause = 'channel';

/*
title: The ClusterVersion's spec is invalid
severity: warning
needs: [ClusterVersion]
subject: ClusterVersion/version
message: The cluster version operator ignores a part of {{subject}}{{quote (or message reason)}}
why: The cluster goes on with the current release, so an upgrade that was requested in that field never starts.
remedy: Correct that field of the ClusterVersion's spec.
commands: [oc edit clusterversion/version]
variants:
  desired-update:
    remedy: >-
      Withdraw the request in spec.desiredUpdate, then request a version that oc adm upgrade lists. On a disconnected
      cluster that lists none, give the release's digest with --to-image and --allow-explicit-upgrade. That skips the
      check of the update path, so confirm first that the path is supported.
    commands: [oc adm upgrade --clear, oc adm upgrade]
evidence: [reason]
references:
  - https://github.com/openshift/cluster-version-operator/blob/main/lib/validation/validation.go
*/
SELECT *, if(contains(message, 'desiredUpdate'), 'desired-update', NULL) AS variant
FROM cluster_version_faults
WHERE cause = 'invalid';

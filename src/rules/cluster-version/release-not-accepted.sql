/*
title: The requested release cannot be loaded
severity: critical
needs: [ClusterVersion]
upgrade: risks
alerts: [ClusterReleaseNotAccepted]
subject: ClusterVersion/version
message: The cluster version operator has refused {{> requested-release}} {{forHowLong since}}{{quote failure}}
why: The cluster keeps the current release meanwhile, and no upgrade starts.
remedy: >-
  Check that the image in spec.desiredUpdate is a release image of that version, for the cluster's architecture.
  Withdraw the request, then request the right one.
commands: ["oc adm release info {{image}}", oc adm upgrade --clear]
evidence: [image, reason]
references:
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/cvo/sync_worker.go
*/
FROM cluster_version_faults WHERE cause = 'refused';

/*
title: A release on the way does not support the cluster's platform
severity: warning
needs: [ClusterVersion, Infrastructure]
applies:
  when: is_due('platform-dropped')
  otherwise: No upgrade on the way to the target has this prerequisite.
upgrade: blocks
explains: [upgrade-blocked]
subject: Infrastructure/cluster
message: OpenShift {{before_release}} does not support clusters on {{platform}}.
why: >-
  Support for oVirt (Red Hat Virtualization) ended with 4.13. Alibaba Cloud was a Technology Preview, and its clusters
  cannot be upgraded beyond 4.13.
remedy: The platform of a cluster cannot be changed. Install a new cluster, and move the workloads to it.
evidence: [before_release, platform]
references:
  - https://github.com/openshift/cluster-cloud-controller-manager-operator/pull/260
*/
SELECT due.*, platform, CASE WHEN severity <> 'info' THEN if(platform = 'oVirt', 'risks', 'blocks') END AS upgrade
FROM prerequisites_of('platform-dropped') AS due
CROSS JOIN cluster
-- The setting is the last release that refuses.
WHERE (major_minor(before_release) > major_minor(setting)) IS NOT TRUE;

/*
title: A release on the way removes the cluster's network plugin
severity: warning
needs: [[Network, Network.operator.openshift.io]]
applies:
  when: is_due('network-plugin-removed')
  otherwise: No upgrade on the way to the target has this prerequisite.
upgrade: blocks
explains: [upgrade-blocked]
subject: Network/cluster
message: The cluster uses the network plugin {{setting}}, which {{before_release}} removes.
why: >-
  Kuryr ends with 4.14 and OpenShiftSDN with 4.16. The network operator refuses the upgrade until the cluster has moved
  to OVN-Kubernetes.
remedy: >-
  Migrate to OVN-Kubernetes while the cluster runs {{from_release}}, by the procedure for that release. It reboots every
  node, so no pool may be paused, and the offline method interrupts the pod network. Take an etcd backup, and plan a
  maintenance window.
variants:
  migrating:
    message: >-
      The migration from {{setting}} to OVN-Kubernetes is under way, and the upgrade to {{before_release}} must wait for
      it.
    remedy: Let the migration finish. The conditions of the Network show how far it is.
    commands:
      - oc get network.config.openshift.io/cluster -o yaml
evidence: [before_release, network_type]
references:
  - https://github.com/openshift/cluster-network-operator/pull/2330
  - https://github.com/openshift/cluster-network-operator/pull/2096
*/
WITH network AS (
  SELECT
    -- The status is what runs, and the operator's own resource only stands in for it.
    arg_min(
      coalesce(body->>'$.status.networkType', body->>'$.spec.networkType', body->>'$.spec.defaultNetwork.type'),
      api_group
    ) AS network_type,
    bool_or(list_contains(
      from_json(body->'$.status.conditions', '[{"type": "VARCHAR", "status": "VARCHAR"}]'),
      {type: 'NetworkTypeMigrationInProgress', status: 'True'}
    )) AS is_migrating
  FROM objects
  WHERE kind = 'Network' AND api_group IN ('config.openshift.io', 'operator.openshift.io')
)
SELECT due.*, network_type, if(is_migrating, 'migrating', NULL) AS variant
FROM prerequisites_of('network-plugin-removed') AS due
JOIN network ON network_type = setting OR (is_migrating AND setting = 'OpenShiftSDN');

/*
title: An upgrade needs an acknowledgement of removed APIs
severity: warning
needs: [[ClusterVersion, ClusterOperator, ConfigMap]]
applies:
  when: is_due('ack-api-removals')
  otherwise: No upgrade on the way to the target has this prerequisite.
upgrade: blocks
subject: ConfigMap/openshift-config/admin-acks
key: ack_key
message: The upgrade to {{before_release}} removes APIs, and needs the acknowledgement {{ack_key}}.
why: >-
  OpenShift cannot tell whether every client has moved off an API, so it waits for an administrator to say so. An early
  patch release does not show the gate yet, but the one that the upgrade starts from does.
remedy: >-
  {{#if has_only_platform_callers}}The only callers of these APIs seen in the last day are the platform's own, which need
  no change. Check that nothing that runs less often, such as a pipeline, uses those that {{article}} lists.
  {{else}}Move every client off the APIs that {{article}} lists; the APIRequestCounts show who calls them.{{/if}}
  {{> ack-when}}
commands:
  - >-
    {{> acknowledge}}
evidence: [before_release, ack_key]
references:
  - https://github.com/openshift/enhancements/blob/master/enhancements/update/upgrades-blocking-on-ack.md
*/
SELECT
  due.*, setting AS article,
  -- A cluster may not yet know all that a later hop removes.
  hop = 1 AND are_platform AND collected('apiserver.openshift.io', 'APIRequestCount', NULL) AS has_only_platform_callers
FROM prerequisites_of('ack-api-removals') AS due
LEFT JOIN (SELECT before_release, bool_and(is_platform) AS are_platform FROM removed_api_callers GROUP BY ALL)
  USING (before_release)
-- Without the ConfigMap, a cluster that has the gate and does not object has been given the acknowledgement.
WHERE NOT is_confirmed OR collected('', 'ConfigMap', 'openshift-config');

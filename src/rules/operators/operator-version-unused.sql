/*
title: A version of an operator serves no resource
severity: info
needs: [Deployment]
gaps: operator_gaps
message: "{{subject}} matches none of the collected custom resources, while other versions of {{operator}} match some."
why: An unused version may be left over from an upgrade, or be the next step of a staged roll-out.
remedy: >-
  If no resource uses this version or is about to move to it, remove its Deployment. Keep the CRDs, the ServiceAccount
  and the RBAC, which the other versions share.
evidence: [version]
references:
  - https://github.com/stackrox/acs-fleet-manager/tree/f7a5ac44/fleetshard/pkg/central/operator
*/
SELECT kind, namespace, name, operator, version
FROM operator_siblings
JOIN operator_instances USING (id)
WHERE is_unused;

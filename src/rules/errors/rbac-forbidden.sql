/*
title: A service account lacks a permission that its component needs
severity: warning
needs: [[ClusterOperator, Pod]]
gaps: failure_report_gaps
match:
  name: common-rbac
  in: {log: openshift-*/*}
  pattern: 'is forbidden: User \\*"system:serviceaccount:(?P<account>[\w:.-]+)\\*" cannot (?P<request>\w+ resource \S+)'
explains: [symptoms]
symptom_of: [$affects]
subject: ServiceAccount/$account_namespace/$account
related: [$reporter]
message: >-
  RBAC does not let {{subject}} {{all.request}}
  {{#if scope}}in namespace {{scope}}{{else}}across the cluster{{/if}}. {{> reported-by}}
why: The API server refuses what no role binding allows, so a deleted or narrowed binding stops the controller behind it.
remedy: >-
  Restore the {{#unless scope}}Cluster{{/unless}}Role and the {{#unless scope}}Cluster{{/unless}}RoleBinding that give the account
  this permission, from the component's manifests, and check that the binding names the account's namespace.
  {{#if operators}}The platform restores its own, so look for a tool that reverts them, or an override in the ClusterVersion.{{/if}}
commands:
  - >-
    oc auth can-i {{verb}} {{resource}} {{#if subresource}}--subresource={{subresource}}{{/if}}
    --as=system:serviceaccount:{{account_namespace}}:{{account}}
    {{#if scope}}-n {{scope}}{{else}}-A{{/if}}
  - oc get rolebindings,clusterrolebindings -A -o wide | grep -F {{account_namespace}}/{{account}}
evidence: [requests: request, reported_by: reporter, message]
references:
  - https://github.com/openshift/openshift-docs/blob/main/modules/rbac-overview.adoc
*/
SELECT
  *,
  first_group(message, 'User \\*"system:serviceaccount:([\w.-]+):') AS account_namespace,
  first_group(message, 'User \\*"system:serviceaccount:[\w.-]+:([\w.-]+)') AS account,
  first_group(message, 'cannot (\w+) resource') AS verb,
  concat_ws(
    '.', first_group(message, 'cannot \w+ resource \\*"([\w.-]+)'), first_group(message, 'in API group \\*"([\w.-]+)')
  ) AS resource,
  first_group(message, 'cannot \w+ resource \\*"[\w.-]+/([\w-]+)') AS subresource,
  verb || ' ' || concat_ws('/', resource, subresource) AS request,
  first_group(message, 'in the namespace \\*"([\w-]+)') AS scope
FROM reported_errors
WHERE error = 'rbac' AND account IS NOT NULL
ORDER BY position;

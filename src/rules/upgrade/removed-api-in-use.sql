/*
id: removed-api-in-use
title: An API that the target release removes still has callers
area: upgrade
severity: warning
needs: [APIRequestCount]
upgrade: risks
suspects: >-
  objects CROSS JOIN cluster WHERE kind = 'APIRequestCount'
  AND major_minor(regexp_extract(body, '"removedInRelease"\s*:\s*"([^"]+)', 1))[2] > coalesce(kubernetes_minor, 0)
why: >-
  After the upgrade the API server no longer serves this version of the API, and whatever still asks for it gets "not
  found". The platform's own callers are left out: they are upgraded with it, and some of them list every API there is.
remedy: Upgrade or change each caller to use a version of the API that remains, before upgrading the cluster.
references:
  - https://github.com/openshift/cluster-kube-apiserver-operator/blob/master/bindata/assets/alerts/api-usage.yaml
*/
WITH doomed AS (
  SELECT
    api, removed_in, username, user_agent, requests, target_version,
    regexp_extract(username, '^system:serviceaccount:([^:]+):', 1) AS caller_namespace
  FROM api_requests
  CROSS JOIN cluster
  WHERE removed_in IS NOT NULL AND requests > 0
    -- Requests for an API that is gone already are counted too, but the upgrade changes nothing for them.
    AND major_minor(removed_in)[2] BETWEEN coalesce(kubernetes_minor + 1, 0) AND target_minor
),
callers AS (
  SELECT
    api, removed_in, target_version,
    coalesce(username, 'an unnamed user') AS caller,
    list_sort(list(DISTINCT user_agent)) AS user_agents,
    sum(requests) AS requests
  FROM doomed
  ANTI JOIN operator_namespaces AS platform
    -- Other software is installed in these two as well.
    ON platform.namespace = caller_namespace AND caller_namespace NOT IN ('kube-system', 'openshift-operators')
  WHERE NOT regexp_matches(coalesce(username, ''), '^system:(apiserver$|kube-|node:)')
    AND NOT regexp_matches(coalesce(user_agent, ''), '^(kube-controller-manager|cluster-policy-controller)/')
    AND NOT regexp_matches(coalesce(caller_namespace, ''), '^openshift-(kube-|must-gather-|infra$)')
    AND coalesce(username, '') NOT IN (
      'system:serviceaccount:kube-system:generic-garbage-collector',
      'system:serviceaccount:kube-system:namespace-controller',
      'system:serviceaccount:kube-system:resourcequota-controller'
    )
  GROUP BY ALL
)
SELECT
  'APIRequestCount' AS kind,
  NULL AS namespace,
  api AS name,
  format(
    '{} is removed in Kubernetes {} and so from release {}, but had {} in the last day from {}.',
    api, removed_in, target_version, counted(sum(requests), 'request'),
    abridged(list(caller ORDER BY requests DESC, caller))
  ) AS message,
  {
    removed_in: removed_in,
    callers: list({username: caller, user_agents: user_agents, requests: requests} ORDER BY requests DESC, caller)[:10]
  } AS evidence,
  ['oc get ' || oc_target('APIRequestCount', NULL, api) || ' -o yaml'] AS commands
FROM callers
GROUP BY api, removed_in, target_version;

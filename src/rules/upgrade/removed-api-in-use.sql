/*
title: An API that the target release removes still has callers
severity: warning
needs: [APIRequestCount]
gaps: removed_api_gaps
upgrade: risks
subject: APIRequestCount/$api
message: >-
  {{api}} is removed in Kubernetes {{removed_in}} and so from release {{target_version}}, but had
  {{count (sum rows "requests") "request"}} in the last day from {{or all.username "an unnamed user"}}.
why: >-
  After the upgrade the API server no longer serves this version of the API, and whatever still asks for it gets "not
  found". The platform's own components need no action: they are upgraded with it.
remedy: Upgrade or change each caller to use a version of the API that remains, before upgrading the cluster.
commands: ["oc get {{subject}} -o yaml"]
evidence:
  - removed_in
  - before_release
  - callers: [username, user_agents, requests]
references:
  - https://github.com/openshift/cluster-kube-apiserver-operator/blob/master/bindata/assets/alerts/api-usage.yaml
*/
SELECT
  api, removed_in, target_version, before_release, username,
  list_sort(list(DISTINCT user_agent)) AS user_agents,
  sum(requests) AS requests
FROM removed_api_callers
WHERE NOT is_platform AND NOT may_be_unknown_operator(username)
GROUP BY ALL
ORDER BY api, requests DESC, username;

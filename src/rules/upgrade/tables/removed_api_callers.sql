-- One row is a recent caller of an API that the upgrade removes.
CREATE TABLE removed_api_callers AS
SELECT
  api, removed_in, target_version, before_release, username, user_agent, requests,
  (
    platform.namespace IS NOT NULL
    OR regexp_matches(user_agent, '^(kube-controller-manager|cluster-policy-controller)/')
    OR regexp_matches(username, '^system:(apiserver$|kube-|node:)')
    OR regexp_matches(username, '^system:serviceaccount:openshift-(kube-|must-gather-|infra:)')
    OR regexp_full_match(
      username, 'system:serviceaccount:kube-system:(generic-garbage-collector|(namespace|resourcequota)-controller)'
    )
  ) IS TRUE AS is_platform
FROM removed_apis
JOIN api_requests USING (api)
LEFT JOIN (SELECT DISTINCT namespace FROM operator_namespaces) AS platform
  ON starts_with(username, 'system:serviceaccount:' || platform.namespace || ':')
    -- Other software is installed in these two as well.
    AND platform.namespace NOT IN ('kube-system', 'openshift-operators')
WHERE requests > 0;

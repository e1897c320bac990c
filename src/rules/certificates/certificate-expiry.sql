/*
id: certificate-expiry
title: A certificate has expired, or one that nothing renews soon will
area: certificates
severity: critical
needs: [Secret]
gaps: certificate_gaps
parameters:
  notice_days: 30
  largest_own_bundle: 10 # A longer bundle is a copy of the public roots, of which some are always expired
explains: [api-service-down, cluster-operator-unhealthy, crash-loop, ingress-down, replicas-short]
suspects:
  - configured_certificates
  - certificates CROSS JOIN cluster WHERE not_after <= captured_at
why: >-
  Clients refuse an expired certificate, so whatever serves or signs with it is cut off. The platform renews its own,
  some of them daily, and they are reported only once that has failed. Nothing renews an administrator's own.
remedy: Put a renewed certificate, with its chain, in its place.
*/
WITH held AS (
  SELECT
    certificate.*,
    settings,
    captured_at,
    not_after <= captured_at AS is_expired,
    count(*) OVER bundle AS bundle_size,
    max(not_after) OVER bundle <= captured_at AS is_all_expired,
    not_after < max(not_after) OVER (PARTITION BY object_id, key, subject) AS is_superseded
  FROM certificates AS certificate
  LEFT JOIN configured_certificates USING (kind, namespace, name)
  CROSS JOIN cluster
  WINDOW bundle AS (PARTITION BY object_id, key)
),
-- One row is a Secret or ConfigMap, with the first of its certificates to expire.
due AS (
  FROM held
  ANTI JOIN leftover_secrets USING (object_id)
  WHERE CASE
    WHEN settings IS NULL THEN is_expired AND kind = 'Secret' AND position = 1
    ELSE not_after < captured_at + to_days($notice_days::INTEGER)
      AND (kind = 'Secret' AND position = 1 OR NOT is_superseded AND bundle_size <= $largest_own_bundle)
  END
  QUALIFY row_number() OVER (PARTITION BY object_id ORDER BY not_after, key, position) = 1
),
-- One row is a pod with its workload, or an Ingress, and a Secret that it uses.
uses AS (
  SELECT
    namespace,
    [ref('Pod', namespace, pod), ref(workload_kind, namespace, workload_name)] AS users,
    unnest(list_append(source->>'$.projected.sources[*].secret.name', source->>'$.secret.secretName')) AS name
  FROM pod_volumes
  SEMI JOIN due USING (namespace)
  JOIN pod_owners USING (namespace, pod)
  UNION ALL
  SELECT namespace, [ref(kind, namespace, name)], unnest(body->>'$.spec.tls[*].secretName')
  FROM objects
  WHERE kind = 'Ingress'
),
used AS (
  SELECT 'Secret' AS kind, namespace, name, list_sort(list_distinct(flatten(list(users)))) AS users
  FROM uses
  GROUP BY namespace, name
),
-- One row is a cluster operator that it would bring down. Logging in and the console go through the router.
operators AS (
  SELECT object_id, operator FROM due JOIN operator_namespaces USING (namespace)
  UNION
  SELECT object_id, unnest(['ingress', 'authentication', 'console']) FROM due WHERE namespace = 'openshift-ingress'
),
complainants AS (
  SELECT list(DISTINCT ref(kind, namespace, name)) AS complainants
  FROM conditions
  WHERE contains(message, 'certificate has expired')
),
judged AS (
  SELECT
    *,
    ref(kind, namespace, name) AS holder,
    -- Administrators put their own certificates in these two namespaces, and often leave the old ones there.
    regexp_matches(namespace, '^(openshift|kube)-') AND namespace NOT IN ('openshift-config', 'openshift-ingress')
      OR starts_with(name, 'router-certs-') AS is_platform,
    is_platform OR settings IS NOT NULL OR users IS NOT NULL AS is_used,
    -- Clients may have another path round an expired issuer.
    is_used AND if(kind = 'Secret', is_expired AND position = 1, is_all_expired) AS is_broken
  FROM due
  LEFT JOIN used USING (kind, namespace, name)
  LEFT JOIN (
    SELECT object_id, list(ref('ClusterOperator', NULL, operator)) AS operators FROM operators GROUP BY ALL
  ) USING (object_id)
),
-- One row is a certificate. Operators copy one to several namespaces.
merged AS (
  SELECT
    *,
    list(holder) OVER copies AS holders,
    flatten(list(list_concat(settings, users, [])) OVER copies) AS dependents,
    flatten(list(coalesce(operators, [])) OVER copies) AS all_operators
  FROM judged
  WINDOW copies AS (
    PARTITION BY fingerprint ORDER BY is_broken DESC, settings IS NULL, holder
    ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING
  )
  QUALIFY row_number() OVER copies = 1
)
SELECT
  kind,
  namespace,
  name,
  if(is_broken, 'critical', 'warning') AS severity,
  concat(
    format('In {} {}, the certificate ', kind, qualified(namespace, name)),
    'for ' || coalesce(nullif(subject, ''), alt_names) || ' ',
    if(is_expired, 'expired on ', 'expires on '),
    strftime(not_after, '%Y-%m-%d at %H:%M UTC'),
    if(is_expired, '.', format(', in {}.', counted(date_sub('day', captured_at, not_after), 'day'))),
    format(' {} {} names it.', settings[1].kind, settings[1].name),
    if(is_used, '', ' Nothing in the input is seen to use it.')
  ) AS message,
  -- Findings fold under what is related, and a certificate that still works explains none.
  list_concat(holders[2:], if(is_broken, dependents, [])) AS related,
  if(is_broken, list_concat(all_operators, complainants), []) AS affects,
  {
    subject: subject, issuer: issuer, alt_names: alt_names, not_after: not_after, key: key, position: position,
    sha256: fingerprint
  } AS evidence,
  CASE
    WHEN NOT is_used THEN 'Renew the certificate, or delete the Secret if it is no longer needed.'
    WHEN is_platform AND settings IS NULL THEN 'Find out from the logs of the operator that issues it why it was not '
      || 'renewed. If the cluster was shut down for long, approve the pending CSRs of its nodes.'
  END AS remedy,
  if(is_expired, not_after, NULL) AS since,
  if(is_broken, 'risks', NULL) AS upgrade
FROM merged
CROSS JOIN complainants;

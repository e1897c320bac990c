/*
title: A certificate has expired, or one that nothing renews soon will
severity: critical
needs: [Secret]
gaps: certificate_gaps
parameters:
  notice_days: 30
  largest_own_bundle: 10 # A longer bundle is a copy of the public roots, of which some are always expired
explains: [symptoms, api-service-down, cluster-operator-unhealthy, crash-loop, ingress-down, replicas-short]
subject: $first_holder
key: [] # The column `key` is the key in the Secret, and tells no findings apart
related: [$holder, $dependents]
affects: [ClusterOperator/$affected_operators, $affected_objects]
message: >-
  In {{subject}}, the certificate {{#if issued_to}}for {{issued_to}}{{/if}}
  {{#if is_expired}}expired at {{time not_after}}.
  {{else}}expires at {{time not_after}}{{#if captured_at}}, in {{duration captured_at not_after}}{{/if}}.{{/if}}
  {{#if setting}}{{setting.kind}} {{setting.name}} names it.{{/if}}
  {{#unless is_used}}No pod volume, Ingress or cluster setting in the collected data refers to it.{{/unless}}
why: >-
  Clients refuse an expired certificate, so whatever serves or signs with it is cut off. OpenShift renews the certificates
  that it issues, so one of those expires only if the renewal fails. It does not renew certificates that you supply.
remedy: >-
  Put a renewed certificate, with its chain, in its place. If cert-manager or an operator issues it, have that renew it
  instead.
  {{#if (eq subject.kind 'ConfigMap')}}Keep the other CAs in the bundle. {{> trust-rollout}}
  {{else if setting}}If its CA is new, first give that to the clients, and add it to the ConfigMap that Proxy cluster names
  in spec.trustedCA. {{> trust-rollout}}{{/if}}
commands: ["{{#if (eq subject.kind 'Secret')}}{{> replace-certificate}}{{/if}}"]
variants:
  unused:
    remedy: >-
      Renew the certificate if it is still needed: a Route, a Gateway or an operator may read it. If nothing does, save
      the Secret and delete it.
  platform:
    remedy: >-
      The operator that issues it renews it once that runs and is Managed. If the cluster was shut down for long, approve
      the pending CSRs of its nodes, after checking that each is from one of them, and wait. Do not delete a signer's
      Secret: that replaces the CA. If you supplied this certificate yourself, renew it.
    commands: [oc get csr, "oc get pods -n {{subject.namespace}}"]
  service-ca:
    remedy: >-
      Make sure that the pod in openshift-service-ca runs. Then delete the Secret, which it issues again at once, and
      restart the pods that mount it. If it does not come back, remove the serving-cert-generation-error annotations
      from its Service.
    commands: [oc get pods -n openshift-service-ca, "oc delete {{subject}}"]
evidence: [subject, issuer, alt_names, not_after, key, position, sha256]
references:
  - https://github.com/openshift/openshift-docs/blob/main/modules/dr-recover-expired-control-plane-certs.adoc
*/
WITH bundled AS (
  SELECT
    *,
    count(*) OVER bundle AS bundle_size,
    bool_and(is_expired) OVER bundle AS is_all_expired,
    not_after < max(not_after) OVER (PARTITION BY object_id, key, subject) AS is_superseded
  FROM unrenewed_certificates
  WINDOW bundle AS (PARTITION BY object_id, key)
),
-- One row is a Secret or ConfigMap, with the first of its certificates to expire.
expiring AS (
  FROM bundled
  ANTI JOIN leftover_secrets USING (object_id)
  WHERE (is_expired OR not_after < checked_at + to_days($notice_days::INTEGER))
    AND (kind = 'Secret' AND position = 1 OR NOT is_superseded AND bundle_size <= $largest_own_bundle)
  QUALIFY row_number() OVER (PARTITION BY object_id ORDER BY not_after, key, position) = 1
),
-- One row is a pod with its workload, or an Ingress, and a Secret that it uses.
uses AS (
  SELECT
    namespace,
    [ref('Pod', namespace, pod), ref(workload_kind, namespace, workload_name)] AS users,
    unnest(list_append(source->>'$.projected.sources[*].secret.name', source->>'$.secret.secretName')) AS name
  FROM pod_volumes
  SEMI JOIN expiring USING (namespace)
  JOIN pod_owners USING (namespace, pod)
  UNION ALL
  SELECT namespace, [ref(kind, namespace, name)], unnest(body->>'$.spec.tls[*].secretName')
  FROM objects
  WHERE kind = 'Ingress'
),
used_secrets AS (
  SELECT 'Secret' AS kind, namespace, name, list_sort(list_distinct(flatten(list(users)))) AS users
  FROM uses
  GROUP BY namespace, name
),
expiry_errors AS (
  SELECT list(DISTINCT ref(kind, namespace, name)) AS objects_with_errors
  FROM conditions
  WHERE contains(message, 'certificate has expired')
),
holders AS (
  SELECT
    *,
    ref(kind, namespace, name) AS holder,
    -- Administrators put their own certificates in these two namespaces, and often leave the old ones there.
    regexp_matches(namespace, '^(openshift|kube)-') AND namespace NOT IN ('openshift-config', 'openshift-ingress')
      OR starts_with(name, 'router-certs-') AS is_platform,
    is_platform OR settings IS NOT NULL OR users IS NOT NULL AS is_used,
    -- Clients may have another path round an expired issuer.
    is_used AND if(kind = 'Secret', is_expired AND position = 1, is_all_expired) AS is_broken,
    -- Logging in and the console go through the router.
    list_concat(own_operators, if(namespace = 'openshift-ingress', ['ingress', 'authentication', 'console'], []))
      AS operators
  FROM expiring
  LEFT JOIN used_secrets USING (kind, namespace, name)
  LEFT JOIN (SELECT namespace, list(operator) AS own_operators FROM operator_namespaces GROUP BY ALL) USING (namespace)
)
SELECT
  holder, subject, issuer, alt_names, not_after, key, position, fingerprint AS sha256, is_expired, is_used,
  coalesce(nullif(subject, ''), alt_names) AS issued_to, settings[1] AS setting, known_captured_at,
  first(holder) OVER copies AS first_holder,
  first(is_broken) OVER copies AS is_any_broken,
  -- Findings fold under what is related, and a certificate that still works explains none.
  if(is_any_broken, list_concat(settings, users), []) AS dependents,
  if(is_any_broken, operators, []) AS affected_operators,
  if(is_broken, objects_with_errors, []) AS affected_objects,
  CASE
    WHEN NOT is_used THEN 'unused'
    WHEN contains(issuer, 'openshift-service-serving-signer') AND NOT is_ca AND settings IS NULL THEN 'service-ca'
    WHEN is_platform AND settings IS NULL THEN 'platform'
  END AS variant,
  if(is_broken, 'critical', 'warning') AS severity,
  if(is_broken, 'risks', NULL) AS upgrade,
  if(is_expired, not_after, NULL) AS since
FROM holders
CROSS JOIN expiry_errors
-- Operators copy one certificate to several namespaces, and its copies make one finding.
WINDOW copies AS (PARTITION BY fingerprint ORDER BY is_broken DESC, settings IS NULL, holder)
ORDER BY is_broken DESC, settings IS NULL, holder;

/*
id: csr-pending
title: A node's certificate request has not been approved
area: nodes
severity: warning
needs: [CertificateSigningRequest]
parameters:
  grace_minutes: 10
explains: [node-not-ready, machine-failed]
suspects: objects WHERE kind = 'CertificateSigningRequest'
why: >-
  Without a client certificate a node cannot join, or rejoin after its certificate has expired. Without a serving
  certificate, logs, exec and metrics fail for its pods. Nodes that have no Machine need approval by hand.
remedy: Make sure that the request comes from one of the cluster's own hosts, then approve it.
*/
WITH parsed AS (
  SELECT name, created_at, from_json(body, '{
    "spec": {"username": "VARCHAR", "signerName": "VARCHAR", "usages": ["VARCHAR"], "request": "VARCHAR"},
    "status": {"conditions": [{"type": "VARCHAR"}]}
  }') AS csr
  FROM objects
  WHERE kind = 'CertificateSigningRequest' AND api_group = 'certificates.k8s.io'
),
-- One row is a request by a kubelet. An Insights archive keeps neither the signer nor the request itself.
requests AS (
  SELECT
    name, created_at, csr.spec.username,
    coalesce(len(csr.status.conditions), 0) = 0 AS is_pending,
    if(csr.spec.signerName LIKE '%serving' OR 'server auth' IN csr.spec.usages, 'serving', 'client') AS purpose,
    -- Under the shared bootstrap account, only the request names the node. In DER the next byte reads as 0 or 1.
    nullif(coalesce(
      nullif(regexp_extract(csr.spec.username, '^system:node:(.+)', 1), ''),
      regexp_extract(
        try(from_base64(regexp_replace(decode(from_base64(csr.spec.request)), '-----[^-]+-----|\s', '', 'g')))::VARCHAR,
        'system:node:([a-z0-9.-]+)[01]', 1
      )
    ), '') AS node
  FROM parsed
  WHERE coalesce(
    csr.spec.signerName IN ('kubernetes.io/kubelet-serving', 'kubernetes.io/kube-apiserver-client-kubelet'),
    regexp_matches(csr.spec.username, '^system:node:|:node-bootstrapper$')
  )
),
-- A kubelet asks again every 15 minutes, and a decision on a later request makes the earlier ones moot.
undecided AS (
  SELECT *
  FROM requests
  QUALIFY is_pending AND (
    node IS NULL
    OR (created_at <= max(created_at) FILTER (NOT is_pending) OVER (PARTITION BY node, purpose)) IS NOT TRUE
  )
),
waiting AS (
  SELECT
    node, purpose, min(username) AS username, min(created_at) AS since, list(name ORDER BY created_at, name) AS names
  FROM undecided
  GROUP BY node, purpose
)
SELECT
  -- Requests come and go. The Node may not exist yet, and a missing serving certificate explains none of its faults.
  'Kubelet' AS kind,
  NULL AS namespace,
  coalesce(node, username, 'unnamed') AS name,
  purpose AS key,
  format(
    '{} has waited{} for approval of a {} certificate, with {} pending.',
    coalesce('Node ' || node, 'A node'), for_how_long(since, captured_at), purpose, counted(len(names), 'request')
  ) AS message,
  since,
  [ref('CertificateSigningRequest', NULL, each) FOR each IN names[:20]] AS related,
  if(
    purpose = 'client' AND node IS NOT NULL,
    [ref('Node', NULL, node), ref('Machine', 'openshift-machine-api', node)],
    []
  ) AS affects,
  {node: node, purpose: purpose} AS evidence,
  ['oc adm certificate approve ' || shell_word(names[-1])] AS commands
FROM waiting
CROSS JOIN cluster
WHERE NOT is_recent(since, captured_at, $grace_minutes);

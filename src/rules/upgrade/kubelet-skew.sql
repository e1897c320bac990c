/*
id: kubelet-skew
title: A kubelet would be too old for the target release
area: upgrade
severity: warning
needs: [Node]
upgrade: risks
caused_by: [pool-stalled, pool-degraded]
explains: [upgrade-blocked]
suspects: nodes CROSS JOIN cluster WHERE major_minor(kubelet_version)[2] < kubernetes_minor
why: >-
  The control plane is upgraded first, and supports kubelets only a few minor releases behind it. Kubernetes allows
  three (two for kubelets before 1.25). OpenShift allows as many as there are releases since its last one with extended
  support, and refuses an upgrade that would exceed that.
remedy: Bring these nodes up to the control plane's release first. On OpenShift, look for a paused or degraded pool.
references:
  - https://github.com/openshift/cluster-kube-apiserver-operator/pull/2101
*/
WITH lagging AS (
  SELECT major_minor(kubelet_version)[2] AS minor, list(name ORDER BY name) AS names
  FROM nodes
  CROSS JOIN cluster
  -- A kubelet that is level with the control plane moves with it, through each release on the way to the target.
  WHERE minor < kubernetes_minor
  GROUP BY minor
),
judged AS (
  SELECT
    minor, names, target_version, target_minor, is_underway,
    major_minor(target_version) AS target,
    CASE
      WHEN distribution <> 'openshift' THEN if(minor < 25, 2, 3)
      -- Extended support comes with the even releases of 4, then with 5.2, 5.5 and so on.
      WHEN target[1] = 4 THEN 2 - target[2] % 2
      ELSE 1 + target[2] % 3
    END AS allowed
  FROM lagging
  CROSS JOIN cluster
  CROSS JOIN update_status
),
objecting AS (
  SELECT list(ref(kind, NULL, name) ORDER BY name) AS operators
  FROM upgrade_holds
  WHERE reasons[1] LIKE 'KubeletMinorVersion%' AND len(reasons) = 1
)
SELECT
  'Node' AS kind,
  NULL AS namespace,
  names[1] AS name,
  if(is_underway, 'info', 'warning') AS severity,
  format(
    'Kubelet 1.{} on {} would be {} minor releases behind {}, which allows {}.',
    minor, abridged(names), target_minor - minor, target_version, allowed
  ) AS message,
  [ref('Node', NULL, each) FOR each IN names[2:]] AS related,
  operators AS affects,
  {kubelet_minor: minor, target_minor: target_minor, allowed_skew: allowed} AS evidence
FROM judged
CROSS JOIN objecting
WHERE target_minor - minor > allowed;

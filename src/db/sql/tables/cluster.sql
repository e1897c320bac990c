/** The cluster, and the release that rules judge it for. Always one row. */
CREATE TABLE cluster AS
WITH stated AS (
  SELECT
    max(value) FILTER (name = 'cluster_id') AS id,
    max(value) FILTER (name = 'openshift_version') AS openshift_version,
    max(value) FILTER (name = 'microshift_version') AS microshift_version,
    max(value) FILTER (name = 'kubernetes_version') AS kubernetes_version,
    max(value) FILTER (name = 'platform') AS platform,
    max(value) FILTER (name = 'target_version') AS target_version,
    max(try_cast(value AS TIMESTAMP)) FILTER (name = 'captured_at') AS captured_at,
    max(try_cast(value AS TIMESTAMP)) FILTER (name = 'seen_at') AS seen_at
  FROM facts
),
configured AS (
  SELECT
    max(nullif(coalesce(body->>'$.status.desired.version', body->>'$.status.history[0].version'), ''))
      FILTER (kind = 'ClusterVersion') AS version,
    max(body->>'$.status.controlPlaneTopology') AS topology,
    max(coalesce(body->>'$.status.platformStatus.type', body->>'$.status.platform')) AS platform,
    max(nullif(regexp_extract(body->>'$.status.apiServerURL', '//(?:api\.)?([^:/]+)', 1), '')) AS domain
  FROM objects
  WHERE api_group = 'config.openshift.io' AND kind IN ('ClusterVersion', 'Infrastructure')
),
-- The platform's operators report the release as their version. Amid an upgrade, most of them decide.
operators AS (
  SELECT each.version AS operators_version
  FROM objects, unnest(from_json(body->'$.status.versions', '[{"name": "VARCHAR", "version": "VARCHAR"}]')) AS _(each)
  WHERE api_group = 'config.openshift.io' AND kind = 'ClusterOperator'
    AND each.name = 'operator' AND major_minor(each.version)[1] IN (4, 5)
  GROUP BY ALL
  ORDER BY count(*) DESC, operators_version
  LIMIT 1
),
-- Many `openshift.io` API groups and `openshift-` namespaces are those of add-ons that run on any Kubernetes.
observed AS (
  SELECT
    bool_or(
      (api_group = 'config.openshift.io' AND kind IN ('ClusterVersion', 'ClusterOperator'))
      OR (api_group = 'apiserver.openshift.io' AND kind = 'APIRequestCount')
      OR regexp_full_match(
        if(kind = 'Namespace', name, namespace),
        'openshift-(apiserver|cluster-version|etcd|machine-config-operator|'
          || 'kube-(apiserver|controller-manager|scheduler))'
      )
    ) AS has_openshift_core,
    -- Other clusters are seldom given these, so they count unless nodes or namespaces say otherwise.
    bool_or(
      regexp_full_match(
        api_group, '(apps|build|config|image|machine|machineconfiguration|operator|project|security)\.openshift\.io'
      )
      OR regexp_full_match(
        if(kind = 'Namespace', name, namespace),
        'openshift-(authentication|cluster-.+|config.*|console|dns|image-registry|ingress.*|machine-api|marketplace|'
          || 'monitoring|multus|network-.+|operator-lifecycle-manager|operators|ovn-kubernetes|sdn)'
      )
    ) AS has_openshift_parts
  FROM objects
),
-- Of several dumps, the main one is that of the whole cluster, and not what was collected later to fill its gaps.
main_dump AS (
  SELECT captured_at AS main_at, known_captured_at AS known_at
  FROM capture_times
  JOIN objects USING (object_id)
  GROUP BY main_at, known_at
  ORDER BY known_at IS NULL, bool_or(kind = 'ClusterVersion') DESC, bool_or(kind = 'Node') DESC, count(*) DESC, main_at
  LIMIT 1
),
tenants AS (
  SELECT
    count(uid) > 0 AS has_live_namespaces,
    bool_or(annotations['openshift.io/sa.scc.mcs'] IS NOT NULL) AS has_projects
  FROM namespaces
),
kubelets AS (
  SELECT
    count(*) > 0 AS has_nodes,
    bool_or(labels['node.openshift.io/os_id'] IS NOT NULL) AS has_openshift_nodes,
    bool_or(labels['hypershift.openshift.io/nodePool'] IS NOT NULL) AS has_node_pools,
    max({release: major_minor(kubelet_version), version: kubelet_version, is_control_plane: is_control_plane})
      FILTER (kubelet_version IS NOT NULL) AS newest
  FROM nodes
),
-- In steps, because DuckDB plans an expression again wherever the same step uses its name.
named AS (
  SELECT
    stated.id,
    CASE
      WHEN microshift_version IS NOT NULL THEN 'microshift'
      WHEN has_openshift_core OR has_openshift_nodes OR has_projects OR openshift_version IS NOT NULL THEN 'openshift'
      WHEN kubelets.newest IS NOT NULL OR kubernetes_version IS NOT NULL THEN 'kubernetes'
      WHEN has_openshift_parts THEN 'openshift'
      WHEN has_nodes OR has_live_namespaces THEN 'kubernetes'
      ELSE 'unknown'
    END AS distribution,
    coalesce(topology = 'External', has_node_pools, false) AS is_hosted,
    coalesce(microshift_version, configured.version, openshift_version, operators_version) AS own_version,
    major_minor(own_version) AS own_release,
    kubernetes_version,
    kubelets.newest,
    coalesce(configured.platform, stated.platform) AS platform,
    configured.domain,
    coalesce(known_at, stated.captured_at, greatest(seen_at, main_at)) AS captured_at,
    major_minor(target_version) AS asked
  FROM stated CROSS JOIN configured CROSS JOIN observed CROSS JOIN tenants CROSS JOIN kubelets
  LEFT JOIN main_dump ON true
  LEFT JOIN operators ON true
),
reported AS (
  SELECT
    *,
    distribution IN ('openshift', 'microshift') AS is_openshift_family,
    -- Workers may lag behind the release, and a hosted cluster has no other nodes.
    is_hosted OR (NOT newest.is_control_plane AND newest.release[2] < kubernetes_minor_of(own_release))
      AS may_kubelets_lag,
    ltrim(coalesce(kubernetes_version, if(may_kubelets_lag, NULL, newest.version)), 'v') AS reported_version
  FROM named
),
identified AS (
  -- An API server, or the kubelet beside one, knows better than the table of releases.
  SELECT *, coalesce(major_minor(reported_version)[2], kubernetes_minor_of(own_release)) AS kubernetes_minor
  FROM reported
),
aimed AS (
  SELECT
    *,
    CASE
      WHEN asked IS NOT NULL THEN asked
      WHEN own_release = [4, 23] THEN [5, 1]
      WHEN own_release[1] IN (4, 5) THEN [own_release[1], own_release[2] + 1]
      -- With no version to go by, judge for the newest release that the rules know.
      ELSE [1, coalesce(kubernetes_minor + 1, 37)]
    END AS target,
    asked IS NULL AND kubernetes_minor IS NULL AS is_target_assumed
  FROM identified
),
targeted AS (
  SELECT *, kubernetes_minor_of(target) AS target_minor FROM aimed
)
SELECT
  id,                  -- OpenShift's cluster id
  distribution,        -- `openshift`, `microshift`, `kubernetes` or `unknown`
  is_openshift_family, -- It is OpenShift or MicroShift
  if(is_openshift_family, own_version, reported_version) AS version, -- The distribution's own version
  coalesce(reported_version, '1.' || kubernetes_minor) AS kubernetes_version, -- Such as `1.31.1`
  kubernetes_minor,    -- The N of Kubernetes 1.N
  platform,            -- Such as `AWS`
  domain,              -- The DNS domain that holds its API and routes
  captured_at,         -- When the main dump was collected or, where no file says so, the latest time in it
  array_to_string(
    if(is_openshift_family AND target[1] = 1, openshift_release_of(target_minor), target), '.'
  ) AS target_version, -- The release to judge for, such as `5.1`
  target_minor,        -- The N of that release's Kubernetes 1.N
  is_target_assumed,   -- Neither the input nor an option gives a version, so the target is the newest known release
  is_hosted            -- Its control plane runs in another cluster, as with HyperShift
FROM targeted;

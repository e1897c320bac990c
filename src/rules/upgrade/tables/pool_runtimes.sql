-- One row is a MachineConfigPool, with what chooses its OCI runtime.
CREATE TABLE pool_runtimes AS
WITH pools AS (
  SELECT
    name AS pool,
    try_cast(body->'$.metadata.labels' AS MAP(VARCHAR, VARCHAR)) AS labels,
    array_to_string(body->>'$.spec.configuration.source[*].name', ' ') AS sources
  FROM objects
  WHERE kind = 'MachineConfigPool'
),
chosen AS (
  SELECT pool, arg_max(body->>'$.spec.containerRuntimeConfig.defaultRuntime', (created_at, name)) AS chosen_runtime
  FROM pools
  JOIN objects ON kind = 'ContainerRuntimeConfig'
  WHERE matches_selector(labels, try_cast(body->'$.spec.machineConfigPoolSelector' AS label_selector))
  GROUP BY pool
)
SELECT
  pool, chosen_runtime,
  -- 4.17 adds this MachineConfig, so that the new default of 4.18 does not change the nodes. OKD 4.21 sets it to crun.
  contains(version, 'okd') IS NOT TRUE AND (
    start < [4, 18] OR contains(sources, '-generated-crio-default-container-runtime') IS TRUE OR EXISTS (
      FROM objects
      WHERE kind = 'MachineConfig' AND name = '00-override-' || pool || '-generated-crio-default-container-runtime'
    )
  ) AS is_pinned,
  contains(sources, '-generated-containerruntime') IS TRUE
    AND NOT EXISTS (FROM objects WHERE kind = 'ContainerRuntimeConfig') AS lacks_config
FROM pools
CROSS JOIN upgrade_ends
LEFT JOIN chosen USING (pool);

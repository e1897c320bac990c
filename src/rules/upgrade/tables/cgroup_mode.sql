-- Always one row: the nodes' cgroup version. `mode` is empty for the default, and NULL if the input does not say.
CREATE TABLE cgroup_mode AS
SELECT
  coalesce(
    any_value(coalesce(body->>'$.spec.cgroupMode', '')) FILTER (kind = 'Node'),
    -- Insights has only the MachineConfigs that are made from it.
    min(CASE
      WHEN list_contains(body->>'$.spec.kernelArguments[*]', 'systemd.unified_cgroup_hierarchy=0') THEN 'v1'
      WHEN list_contains(body->>'$.spec.kernelArguments[*]', 'systemd.unified_cgroup_hierarchy=1') THEN 'v2'
    END)
  ) AS mode,
  -- 4.13 writes v1 into an empty field, so that the new default of 4.14 does not change the nodes.
  (SELECT start < [4, 14] FROM upgrade_ends) AND coalesce(mode, '') = '' AS will_be_v1
FROM objects
WHERE kind IN ('Node', 'MachineConfig')
  AND if(kind = 'Node', api_group = 'config.openshift.io', name LIKE '97-%-generated-kubelet');

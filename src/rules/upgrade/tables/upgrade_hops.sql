-- One row, if the input has a version: where the upgrade starts and ends. Releases are [major, minor].
CREATE TABLE upgrade_ends AS
WITH stated AS (
  SELECT max(ltrim(value, 'v')) AS asked FROM facts WHERE name = 'target_version'
),
configured AS (
  SELECT max(coalesce(body->>'$.spec.channel', '')) AS channel
  FROM objects
  WHERE kind = 'ClusterVersion' AND api_group = 'config.openshift.io'
),
ends AS (
  SELECT
    distribution, version, platform, is_hosted, target_minor,
    coalesce(
      major_minor(version), if(is_openshift_family, openshift_release_of(kubernetes_minor), [1, kubernetes_minor])
    ) AS start,
    if(is_openshift_family, major_minor(target_version), [1, target_minor]) AS target,
    asked IS NOT NULL AS is_target_named,
    if(major_minor(asked) = target AND regexp_full_match(asked, '\d+\.\d+\.\d+(-[\w.]+)?'), asked, NULL)
      AS exact_target,
    -- OKD and MicroShift have OpenShift's numbers, but neither its patch releases nor its channels.
    distribution = 'openshift' AND contains(version, 'okd') IS NOT TRUE AS has_update_graph,
    regexp_extract(coalesce(channel, ''), '^(stable|fast|candidate|eus)-', 1) AS channel_tier,
    channel = '' AS lacks_channel -- NULL without the ClusterVersion
  FROM cluster CROSS JOIN stated CROSS JOIN configured
  WHERE kubernetes_minor IS NOT NULL
)
SELECT
  *,
  kubernetes_minor_of(start) AS start_minor,
  target < start OR (major_minor_patch(exact_target) < major_minor_patch(version)) IS TRUE AS is_downgrade
FROM ends;

-- One row is an upgrade on the way to the target: to the next minor release or, if the target is the cluster's own, to
-- a patch release. One row stands for all those beyond the release data. An older target gives none.
CREATE TABLE upgrade_hops AS
WITH stops AS (
  SELECT release AS to_release, kubernetes_minor AS to_minor
  FROM upgrade_ends
  JOIN releases ON number > start AND number < target
    AND kubernetes_minor > start_minor AND kubernetes_minor < target_minor
  -- Of two releases that carry one Kubernetes, as 4.23 and 5.0 do, the later is the way on.
  QUALIFY number = max(number) OVER (PARTITION BY kubernetes_minor)
  UNION ALL
  SELECT array_to_string(target, '.'), target_minor FROM upgrade_ends WHERE NOT is_downgrade
),
paired AS (
  SELECT
    to_release, to_minor, has_update_graph,
    row_number() OVER in_order AS hop,
    lag(to_release, 1, array_to_string(start, '.')) OVER in_order AS from_release,
    to_minor - lag(to_minor, 1, start_minor) OVER in_order = 1 AS is_one_step
  FROM stops
  CROSS JOIN upgrade_ends
  WINDOW in_order AS (ORDER BY to_minor)
)
SELECT
  hop, from_release, to_release, to_minor,
  from_release = to_release AS is_patch,
  if(has_update_graph AND is_one_step, minimum_version, NULL) AS minimum_version,
  CASE
    WHEN release IS NULL OR NOT (is_patch OR is_one_step) THEN 'unknown'
    WHEN is_patch THEN 'known'
    ELSE prerequisites
  END AS knowledge
FROM paired
LEFT JOIN releases ON release = to_release;

-- One row is a rule across the fleet. Those with the worst and most common findings come first.
WITH overall AS (
  SELECT rule, min(area) AS area, tally(status, clusters) AS tally FROM tallies GROUP BY rule
),
per_release AS (
  SELECT rule, distribution, release, tally(status, clusters) AS tally
  FROM tallies
  GROUP BY rule, distribution, release
),
per_platform AS (
  SELECT rule, platform, tally(status, clusters) AS tally FROM tallies GROUP BY rule, platform
),
releases AS (
  SELECT rule, list(struct_pack(distribution, release, tally) ORDER BY release_order(distribution, release)) AS versions
  FROM per_release
  WHERE tally.evaluated + tally.notEvaluated > 0
  GROUP BY rule
),
platforms AS (
  SELECT rule, list(struct_pack(platform, tally) ORDER BY platform NULLS LAST) AS platforms
  FROM per_platform
  WHERE tally.evaluated + tally.notEvaluated > 0
  GROUP BY rule
),
per_cluster AS (
  SELECT
    rule,
    place,
    min(list_position(['critical', 'warning', 'info'], severity)) AS rank,
    {
      critical: count(*) FILTER (severity = 'critical'),
      warning: count(*) FILTER (severity = 'warning'),
      info: count(*) FILTER (severity = 'info')
    } AS findings
  FROM findings JOIN latest USING (capture)
  GROUP BY rule, place
),
-- The clusters on which the rule found the worst come first.
worst AS (
  SELECT
    rule,
    min(rank) AS rank,
    {
      critical: count(*) FILTER (per_cluster.rank = 1),
      warning: count(*) FILTER (per_cluster.rank = 2),
      info: count(*) FILTER (per_cluster.rank = 3)
    } AS severities,
    min_by(struct_pack(place, findings), (per_cluster.rank, place), $longest_list) AS named
  FROM per_cluster
  GROUP BY rule
),
-- The reason that most often kept the rule from being evaluated.
obstacles AS (
  SELECT rule, {text: reason, clusters: count(*)} AS commonest
  FROM rule_outcomes SEMI JOIN latest USING (capture)
  WHERE status IN ('not_evaluated', 'error')
  GROUP BY rule, reason
  QUALIFY row_number() OVER (PARTITION BY rule ORDER BY count(*) DESC, reason) = 1
)
SELECT
  rule AS id,
  area,
  ['critical', 'warning', 'info'][rank] AS severity,
  coalesce(severities, {critical: 0, warning: 0, info: 0}) AS severities,
  tally,
  coalesce(named, []) AS named,
  coalesce(versions, []) AS versions,
  coalesce(platforms, []) AS platforms,
  commonest AS reason
FROM overall
LEFT JOIN releases USING (rule)
LEFT JOIN platforms USING (rule)
LEFT JOIN worst USING (rule)
LEFT JOIN obstacles USING (rule)
ORDER BY rank NULLS LAST, tally.affected DESC, area, rule

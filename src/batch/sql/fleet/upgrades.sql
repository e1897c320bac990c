-- One row is the clusters that would go from one release to another.
SELECT
  release AS version,
  target_version AS target,
  {
    blocked: count(*) FILTER (upgrade_verdict = 'blocked'),
    at_risk: count(*) FILTER (upgrade_verdict = 'at_risk'),
    ready: count(*) FILTER (upgrade_verdict = 'ready'),
    unknown: count(*) FILTER (upgrade_verdict = 'unknown')
  } AS verdicts
FROM latest
GROUP BY release, target_version
ORDER BY release_order(release) NULLS LAST, release, target_version

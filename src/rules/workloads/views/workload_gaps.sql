-- One row is a kind of workload that was not collected at all, as DaemonSets are not in older support bundles.
CREATE VIEW workload_gaps AS
SELECT
  format('The input holds no {} objects.', kind) AS reason,
  format('oc get {0}s -A -o yaml > {0}s.yaml', lower(kind)) AS collect
FROM (VALUES ('apps', 'DaemonSet'), ('apps', 'Deployment'), ('apps', 'StatefulSet')) AS wanted (api_group, kind)
ANTI JOIN coverage USING (api_group, kind);

-- One row is a kind in which OLM records a failed install, and which the input lacks.
CREATE VIEW olm_install_gaps AS
SELECT
  format('The input holds no {} objects.', kind) AS reason,
  format('oc get {0} -A -o yaml > {0}.yaml', lower(kind) || 's.operators.coreos.com') AS collect
FROM (VALUES ('ClusterServiceVersion'), ('InstallPlan'), ('Subscription')) AS recorded(kind)
ANTI JOIN (FROM coverage WHERE api_group = 'operators.coreos.com') USING (kind);

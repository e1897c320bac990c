-- One row is a pod of a catalog that has no ready pod, whose index image cannot be pulled, and why.
CREATE TABLE olm_catalog_pulls AS
WITH waiting AS (
  SELECT namespace, pod, image, registry, error, cause, labels['olm.catalogSource'] AS catalog
  FROM pull_failures
  JOIN (SELECT object_id, namespace, pod, unready_minutes FROM unhealthy_pods) USING (namespace, pod)
  JOIN (SELECT object_id, labels FROM pods) USING (object_id)
  WHERE catalog <> '' AND (unready_minutes < 5) IS NOT TRUE
)
SELECT
  waiting.*,
  waiting.namespace = 'openshift-marketplace'
    AND catalog IN ('certified-operators', 'community-operators', 'redhat-marketplace', 'redhat-operators')
    AND registry = 'registry.redhat.io' AS is_default
FROM waiting
ANTI JOIN pods ON (pods.namespace, pods.labels['olm.catalogSource']) = (waiting.namespace, catalog) AND is_ready;

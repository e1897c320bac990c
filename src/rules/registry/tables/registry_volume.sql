-- One row is the claim that the registry's pods mount, with its volume and any NFS export behind it.
CREATE VIEW registry_volume AS
WITH mounted AS (
  SELECT min(claim) AS claim FROM pod_volumes WHERE namespace = 'openshift-image-registry' AND name = 'registry-storage'
)
SELECT claim, pv, (spec->>'$.nfs.server') || ':' || (spec->>'$.nfs.path') AS export
FROM (SELECT coalesce(claim, (SELECT min(claim) FROM registry_config)) AS claim FROM mounted)
LEFT JOIN pvcs ON (pvcs.namespace, pvcs.name) = ('openshift-image-registry', claim)
LEFT JOIN pvs ON pvs.name = pv;

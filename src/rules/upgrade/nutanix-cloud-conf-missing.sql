/*
title: The Nutanix cloud controller has no configuration
severity: warning
needs: [Infrastructure]
applies:
  when: is_due('nutanix-cloud-conf-missing')
  otherwise: No upgrade on the way to the target has this prerequisite.
gaps: >-
  SELECT 'ConfigMap' AS kind, 'openshift-cloud-controller-manager' AS namespace WHERE NOT collected('', 'ConfigMap',
  namespace)
upgrade: blocks
explains: [upgrade-blocked]
subject: ConfigMap/openshift-cloud-controller-manager/cloud-conf
message: The upgrade to {{before_release}} needs {{subject}}, which does not exist.
why: >-
  OpenShift 4.13 runs a cloud controller manager on Nutanix. A cluster that was installed earlier has no configuration
  for it.
remedy: >-
  Create the ConfigMap, with the address of Prism Central and a reference to its credentials, as the release notes of
  4.13 describe.
evidence: [before_release]
references:
  - https://github.com/openshift/cluster-cloud-controller-manager-operator/pull/239
*/
SELECT due.*
FROM prerequisites_of('nutanix-cloud-conf-missing') AS due
WHERE collected('', 'ConfigMap', 'openshift-cloud-controller-manager') AND NOT EXISTS (
  FROM objects WHERE (kind, namespace, name) = ('ConfigMap', 'openshift-cloud-controller-manager', 'cloud-conf')
);

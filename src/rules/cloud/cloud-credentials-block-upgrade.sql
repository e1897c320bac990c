/*
title: The cloud credentials are not ready for the next minor release
severity: warning
needs: [ClusterOperator]
caused_by: [cloud-credentials-unprepared]
explains: [upgrade-blocked]
subject: CloudCredential/cluster
affects: [ClusterOperator/cloud-credential, ClusterVersion/version]
message: >-
  Cloud credentials are managed by hand, and nobody has confirmed them for the next minor release, which blocks that
  upgrade{{quote message}}
why: >-
  A new release may need new cloud permissions. The operator cannot grant them in manual mode, or without its root
  credential.
remedy: >-
  Extract the CredentialsRequests of the target release, and update the cloud roles and Secrets to match, with `ccoctl`
  if it made them. Only then set the annotation cloudcredential.openshift.io/upgradeable-to on CloudCredential cluster
  to the target version. Nothing is needed until you upgrade.
variants:
  MissingUpgradeableAnnotation: {}
  MissingRootCredential:
    message: The root cloud credential was removed, which blocks the next minor upgrade{{quote message}}
    remedy: Recreate that Secret with an administrator's credential before you upgrade. It may be removed again afterwards.
    commands: []
commands:
  - oc adm release extract --credentials-requests --included --to=credentials-requests RELEASE_IMAGE
  - oc annotate cloudcredential.operator.openshift.io/cluster --overwrite cloudcredential.openshift.io/upgradeable-to=VERSION
references:
  - https://github.com/openshift/cloud-credential-operator/blob/master/pkg/operator/utils/utils.go
*/
SELECT
  message, reason AS variant, conditions.source_path,
  -- Every cluster in manual mode is in this state between its upgrades, and it does not hold up a patch release.
  if(is_minor_upgrade(cluster.version, target_version), 'warning', 'info') AS severity
FROM conditions, cluster
WHERE kind = 'ClusterOperator' AND name = 'cloud-credential' AND type = 'Upgradeable' AND status = 'False'
  AND reason IN ('MissingUpgradeableAnnotation', 'MissingRootCredential');

/*
title: The GCP service account needs Role Admin
severity: warning
needs: [CloudCredential.operator.openshift.io]
applies:
  when: is_due('gcp-role-admin-needed')
  otherwise: No upgrade on the way to the target has this prerequisite.
upgrade: blocks
explains: [upgrade-blocked]
subject: CloudCredential/cluster
message: >-
  The upgrade to {{before_release}} waits until someone declares that the cluster's GCP service account has the role
  Role Admin.
why: >-
  From 4.15 the cloud credential operator creates a custom role for each component, and it cannot check beforehand that
  it may.
remedy: >-
  Grant roles/iam.roleAdmin to the service account in Secret kube-system/gcp-credentials. Only then set the annotation,
  once the cluster runs {{from_release}}.
commands:
  - >-
    {{> upgradeable-to}}
evidence: [before_release]
references:
  - https://github.com/openshift/cloud-credential-operator/pull/670
*/
SELECT due.*
FROM prerequisites_of('gcp-role-admin-needed') AS due
CROSS JOIN cloud_credentials AS credentials
WHERE mode IN ('', 'Mint') AND NOT is_declared_ready(credentials, due);

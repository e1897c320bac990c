/*
title: A ClusterImagePolicy has the name that OpenShift will use
severity: warning
needs: [[ClusterVersion, ClusterImagePolicy.config.openshift.io]]
applies:
  when: is_due('image-policy-name-taken')
  otherwise: No upgrade on the way to the target has this prerequisite.
gaps: >-
  FROM missing_kinds(['ClusterImagePolicy.config.openshift.io']) WHERE NOT collected('apiextensions.k8s.io',
  'CustomResourceDefinition', NULL) OR EXISTS (FROM objects WHERE name = 'clusterimagepolicies.config.openshift.io')
upgrade: blocks
explains: [upgrade-blocked]
subject: ClusterImagePolicy/$name
message: >-
  {{subject}} has the name of a policy that {{before_release}} brings, which holds back the upgrade.
why: From 4.21 OpenShift has its own policy named openshift, for the release images. It would overwrite this one.
remedy: Create the policy again under another name, and then delete this one.
commands:
  - oc get clusterimagepolicy.config.openshift.io/openshift -o yaml
evidence: [before_release]
references:
  - https://github.com/openshift/machine-config-operator/pull/5414
*/
SELECT due.*, name
FROM prerequisites_of('image-policy-name-taken') AS due
JOIN objects ON kind = 'ClusterImagePolicy' AND api_group = 'config.openshift.io' AND name = 'openshift'
-- With a preview feature set it is already the platform's.
WHERE (body->>'$.metadata.ownerReferences[0].kind') IS DISTINCT FROM 'ClusterVersion';

/*
title: Mirrors must hold the Sigstore signatures of the release
severity: warning
needs: [[ClusterVersion, ImageContentSourcePolicy.operator.openshift.io, ImageDigestMirrorSet.config.openshift.io]]
applies:
  when: is_due('ack-mirrored-signatures')
  otherwise: No upgrade on the way to the target has this prerequisite.
gaps: >-
  FROM missing_kinds(['ImageContentSourcePolicy.operator.openshift.io', 'ImageDigestMirrorSet.config.openshift.io'])
  WHERE NOT EXISTS (FROM objects WHERE kind IN ('ImageContentSourcePolicy', 'ImageDigestMirrorSet'))
upgrade: blocks
subject: ConfigMap/openshift-config/admin-acks
key: ack_key
related: [$mirror]
message: The cluster has image mirrors ({{all.mirror}}), so {{> needs-ack}}.
why: >-
  From 4.21 nodes verify the Sigstore signature of the release image, and cannot pull it from a mirror that lacks the
  signature.
remedy: Mirror the signatures along with quay.io/openshift-release-dev/ocp-release, if that is mirrored. {{> ack-when}}
commands:
  - >-
    {{> acknowledge}}
evidence: [before_release, ack_key, mirrors: mirror]
references:
  - https://github.com/openshift/machine-config-operator/pull/5558
*/
SELECT due.*, ref(kind, NULL, name) AS mirror
FROM prerequisites_of('ack-mirrored-signatures') AS due
JOIN objects ON kind IN ('ImageContentSourcePolicy', 'ImageDigestMirrorSet')
ORDER BY kind, name;

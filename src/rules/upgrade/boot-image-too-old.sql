/*
title: The boot images are too old for a release on the way
severity: warning
needs: [[ClusterVersion, MachineConfiguration.operator.openshift.io]]
applies:
  when: is_due('boot-image-too-old')
  otherwise: No upgrade on the way to the target has this prerequisite.
gaps: boot_image_gaps
upgrade: blocks
explains: [upgrade-blocked]
subject: MachineConfiguration/cluster
message: >-
  New nodes boot from {{#if rhcos_version}}RHCOS {{rhcos_version}}{{else}}an image of {{ocp_version}}{{/if}}, and the
  upgrade to {{before_release}} needs one of OpenShift {{oldest_release}} (RHEL {{oldest_rhel}}) or later.
why: >-
  A node that starts from too old an image cannot join the cluster, so the machine config operator refuses the upgrade.
remedy: Update the boot images. If their version is recorded by hand, in spec.bootImageSkewEnforcement, update that too.
commands:
  - oc get machineconfiguration.operator.openshift.io/cluster -o yaml
evidence: [before_release, mode, ocp_version, rhcos_version]
references:
  - https://github.com/openshift/machine-config-operator/pull/5428
*/
SELECT
  due.*, mode, ocp_version, rhcos_version,
  split_part(setting, ' ', 1) AS oldest_release,
  split_part(setting, ' ', 2) AS oldest_rhel
FROM prerequisites_of('boot-image-too-old') AS due
CROSS JOIN boot_image_versions
WHERE mode <> 'None'
  AND coalesce(rhel_release < major_minor(oldest_rhel), major_minor(ocp_version) < major_minor(oldest_release));

/*
id: selinux-change-policy-invalid
title: A namespace asks for an SELinux change policy that pods cannot have
area: selinux
severity: warning
needs: [Namespace]
applies:
  when: >-
    SELECT bool_and(has_namespace_label) AND count(labels['storage.openshift.io/selinux-change-policy']) > 0
    FROM namespaces CROSS JOIN selinux_settings HAVING count(*) > 0
  otherwise: No collected namespace has the label, or the cluster is older than OpenShift 4.20 and ignores it.
why: >-
  Admission copies the namespace label storage.openshift.io/selinux-change-policy into each new pod. The API server
  refuses the value MountOption while the SELinuxMount feature gate is off, so the namespace should be unable to create
  pods. This follows from the two pieces of code; it has not been seen on a cluster.
remedy: Remove the label, or set it to Recursive.
references:
  - https://github.com/openshift/enhancements/blob/master/enhancements/storage/storage-performant-security-policy.md
*/
SELECT
  'Namespace' AS kind,
  NULL AS namespace,
  name,
  format('Namespace {} gives new pods the policy MountOption, which is refused while SELinuxMount is off.', name) AS message,
  ['oc label ' || oc_target('Namespace', NULL, name) || ' storage.openshift.io/selinux-change-policy-'] AS commands
FROM namespaces
CROSS JOIN selinux_settings AS settings
WHERE labels['storage.openshift.io/selinux-change-policy'] = 'MountOption' AND NOT settings.mounts_all_now;

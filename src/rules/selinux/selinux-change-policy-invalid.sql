/*
id: selinux-change-policy-invalid
title: A namespace asks for an SELinux change policy that pods cannot have
area: selinux
severity: warning
needs: [Namespace]
applies:
  when: SELECT has_namespace_label FROM selinux_settings
  otherwise: Only OpenShift 4.20 and later read the namespace label.
suspects: namespaces WHERE labels['storage.openshift.io/selinux-change-policy'] = 'MountOption'
why: >-
  Admission copies the namespace label storage.openshift.io/selinux-change-policy into each new pod. The API server
  refuses the value MountOption while the SELinuxMount feature gate is off, so the namespace should be unable to create
  pods. The refusal was seen on Kubernetes 1.34; the copying follows from OpenShift's code.
remedy: Remove the label, or set it to Recursive.
references:
  - https://github.com/openshift/enhancements/blob/master/enhancements/storage/storage-performant-security-policy.md
*/
SELECT
  'Namespace' AS kind,
  NULL AS namespace,
  name,
  format('Namespace {} gives new pods the policy MountOption, which is refused while SELinuxMount is off.', name)
    AS message,
  ['oc label ' || oc_target('Namespace', NULL, name) || ' storage.openshift.io/selinux-change-policy-'] AS commands
FROM namespaces
CROSS JOIN selinux_settings AS settings
WHERE labels['storage.openshift.io/selinux-change-policy'] = 'MountOption' AND NOT settings.mounts_all_now;

/*
title: A namespace has no UID range, so its pods are refused
severity: warning
needs: [Namespace]
applies:
  when: is_openshift_family
  otherwise: Only OpenShift gives each namespace a UID range.
match:
  in: [conditions, events]
  pattern: 'unable to find annotation openshift\.io/sa\.scc\.(?:uid-range|mcs)'
  within_minutes: 15
explains: [symptoms]
symptom_of: [KubeControllerManager/cluster]
subject: namespace
group_by: []
message: Pods cannot be created in {{all.namespace}}, for lack of the openshift.io/sa.scc annotations{{quote message}}
why: >-
  cluster-policy-controller, in the kube-controller-manager pods, gives each new namespace its UID range and SELinux
  level. SCC admission refuses pods without them.
remedy: >-
  Get the cluster-policy-controller container running; it then annotates the namespace by itself. If it is, and the
  namespace came from a manifest or backup with only some openshift.io/sa.scc annotations, copy the missing ones from
  the original namespace. Removing them all gets it a new range, but its pods may then be unable to read the files on
  their volumes.
commands:
  - oc logs -n openshift-kube-controller-manager -l app=kube-controller-manager -c cluster-policy-controller --tail=20
references:
  - https://github.com/openshift/cluster-policy-controller/blob/main/pkg/security/controller/namespace_scc_allocation_controller.go
*/
-- Every new namespace is without them for a moment.
SELECT matches.*
FROM matches
JOIN namespaces ON namespaces.name = namespace
WHERE annotations['openshift.io/sa.scc.uid-range'] IS NULL OR annotations['openshift.io/sa.scc.mcs'] IS NULL
ORDER BY namespace, kind, matches.name, source;

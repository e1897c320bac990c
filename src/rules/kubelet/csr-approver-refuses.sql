/*
title: The machine approver will not approve a node's CSR
severity: warning
needs: [CertificateSigningRequest]
applies:
  when: distribution = 'openshift' AND NOT is_hosted
  otherwise: Only OpenShift with its own control plane runs the machine approver.
match:
  - in: {log: openshift-cluster-machine-approver/machine-approver-controller}
    pattern: '(?P<csr>csr-\w+): (?P<error>(?:DNS name \S+ not in machine names|IP address \S+ not in machine addresses).*)'
    within_minutes: 60
  - in: {log: openshift-cluster-machine-approver/machine-approver-controller}
    pattern: '(?P<csr>csr-\w+): (?P<error>Pending CSRs: \d+; Max pending allowed: \d+)'
    within_minutes: 60
    variant: too-many
explains: [csr-pending]
subject: Deployment/openshift-cluster-machine-approver/machine-approver
key: variant
related: [CertificateSigningRequest/$csr]
alerts: [MachineApproverMaxPendingCSRsReached]
message: >-
  The machine approver leaves {{count all.csr "CSR"}} pending, because a node asks for a name or address that its
  Machine does not have{{quote error}}
why: >-
  The approver signs only for the names and addresses in a Machine's status, and stops altogether when far more requests
  are pending than there are Machines. Until someone approves them, the nodes have no logs or metrics, or cannot join.
remedy: >-
  Check that the request is from one of the cluster's own hosts, and approve it by hand. So that it does not recur, make
  the host's name and addresses agree with its Machine: correct its DHCP and DNS records, or remove the extra address.
variants:
  too-many:
    message: "The machine approver has stopped approving, because too many CSRs are pending{{quote error}}"
    remedy: >-
      Approve the newest client and serving CSR of each of the cluster's own hosts, and delete the older ones. Shut down
      any host that keeps asking and should not be a node.
commands:
  - oc get csr {{csr}} -o jsonpath='{.spec.request}' | base64 -d | openssl req -noout -text
  - oc adm certificate approve {{csr}}
evidence: [error]
references: [https://github.com/openshift/cluster-machine-approver/blob/main/pkg/controller/csr_check.go]
*/
SELECT csr, error, variant, since, matches.source_path, source_line
FROM matches
JOIN objects ON (objects.kind, objects.name) = ('CertificateSigningRequest', csr)
WHERE (body->'$.status.conditions[0]') IS NULL AND NOT is_recent(created_at, captured_at, 10)
ORDER BY created_at DESC, csr, error;

/*
title: The Secret of a custom API server certificate does not exist
severity: warning
needs: [APIServer]
applies:
  when: distribution NOT IN ('kubernetes', 'microshift') AND NOT is_hosted
  otherwise: The control plane is not run by OpenShift's operators in this cluster.
gaps: >-
  SELECT 'Secret' AS kind, 'openshift-config' AS namespace FROM apiserver_named_certificates
  WHERE NOT collected('', 'Secret', 'openshift-config')
explains: [symptoms, apiserver-certificate-unloadable]
subject: APIServer/cluster
key: secret
message: >-
  {{subject}} names the Secret {{secret}} in spec.servingCerts.namedCertificates, but openshift-config has no such
  Secret.
why: >-
  The operator reports Degraded and keeps the certificates that it had, so the new one is not served.
remedy: >-
  Create the Secret in openshift-config, or correct its name in namedCertificates, or remove that entry. Once the
  certificate is served, every kubeconfig for that host name must trust its CA, the installer's included.
commands: ["oc create secret tls {{secret}} -n openshift-config --cert=CHAIN_FILE --key=KEY_FILE"]
affects: [KubeAPIServer/cluster, ClusterOperator/kube-apiserver]
evidence: [hosts]
references:
  - https://github.com/openshift/origin/issues/25055
  - https://github.com/openshift/cluster-kube-apiserver-operator/blob/main/pkg/operator/configobservation/apiserver/observe_apiserver.go
*/
SELECT secret, hosts
FROM apiserver_named_certificates
ANTI JOIN objects ON (kind, namespace, name) = ('Secret', 'openshift-config', secret)
WHERE collected('', 'Secret', 'openshift-config') AND secret <> ''
ORDER BY position;

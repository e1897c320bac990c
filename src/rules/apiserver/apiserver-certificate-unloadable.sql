/*
title: The API server cannot load a custom serving certificate
severity: critical
applies:
  when: distribution NOT IN ('kubernetes', 'microshift') AND NOT is_hosted
  otherwise: The control plane is not run by OpenShift's operators in this cluster.
match:
  in: [{log: openshift-kube-apiserver/kube-apiserver}, container_statuses, conditions]
  pattern: >-
    failed to load SNI cert and key|invalid SNI cert keypair|user-serving-cert-.* flag: empty names list is not allowed
  within_minutes: 30
explains: [symptoms, certificate-key-mismatch]
subject: APIServer/cluster
message: >-
  kube-apiserver cannot start with spec.servingCerts.namedCertificates of {{subject}} {{#if secrets}}, which names
  {{plural secrets "Secret" "Secrets"}} {{secrets}} in openshift-config{{/if}}{{quote message}}
why: The rollout stops at the first node, whose API server stays down. On a single node, the whole API is down.
remedy: >-
  Save the faulty Secret in openshift-config, then update it with the PEM chain in tls.crt, the server's certificate
  first, and its matching, unencrypted key in tls.key. Or remove the entry from namedCertificates. If the API is down,
  first put a valid pair on the node, in the user-serving-cert directory under
  /etc/kubernetes/static-pod-resources/kube-apiserver-certs/secrets.
commands:
  - >-
    oc create secret tls {{only_secret}} -n openshift-config --cert=CHAIN_FILE --key=KEY_FILE --dry-run=client -o yaml |
    oc apply --server-side --force-conflicts -f -
variants:
  empty-name:
    remedy: Put the API's host name in the names of each entry of namedCertificates, in place of the empty one.
    commands: [oc edit apiserver.config.openshift.io/cluster]
affects: [KubeAPIServer/cluster, ClusterOperator/kube-apiserver]
references:
  - https://github.com/openshift/origin/issues/25055
  - https://github.com/okd-project/okd/issues/1944
*/
SELECT
  matches.* REPLACE (if(contains(message, 'empty names list'), 'empty-name', NULL) AS variant),
  secrets, if(len(secrets) = 1, secrets[1], NULL) AS only_secret
FROM matches
CROSS JOIN (SELECT list(secret ORDER BY position) AS secrets FROM apiserver_named_certificates)
WHERE coalesce(namespace, name) IN ('openshift-kube-apiserver', 'kube-apiserver', 'cluster')
  -- One that has started since has loaded the corrected Secret.
  AND NOT EXISTS (FROM pods WHERE (pods.namespace, pods.name) = (matches.namespace, matches.pod) AND pods.is_ready)
ORDER BY source DESC, last_at DESC, kind, name;

/*
title: A custom certificate covers the internal API host name
severity: warning
needs: [APIServer]
applies:
  when: distribution NOT IN ('kubernetes', 'microshift') AND NOT is_hosted
  otherwise: The control plane is not run by OpenShift's operators in this cluster.
explains: [symptoms]
subject: APIServer/cluster
message: "{{subject}} serves the certificate of Secret {{secret}} for the internal host name {{host}}."
why: >-
  Kubelets and control plane components trust only the cluster's own CA for api-int. With another certificate there,
  they fail with "certificate signed by unknown authority", and the nodes go NotReady.
remedy: >-
  Remove {{host}} from the names in spec.servingCerts.namedCertificates, and keep only the external api host name. The
  operator then rolls out the API server. Nodes that are cut off already cannot take that revision, so the static pods'
  configuration must then be corrected on a control plane node.
commands: [oc edit apiserver.config.openshift.io/cluster]
affects: [KubeAPIServer/cluster, ClusterOperator/kube-apiserver, Node/$node_names]
references:
  - https://github.com/openshift/openshift-docs/pull/110943
*/
SELECT secret, host, (SELECT list(name) FROM nodes) AS node_names
FROM apiserver_named_certificates, unnest(hosts) AS listed (host)
WHERE starts_with(host, 'api-int.')
ORDER BY position, host;

/*
title: The ConfigMap of extra CAs is missing, or holds none under its key
severity: warning
needs: [Proxy]
gaps: SELECT 'ConfigMap' AS kind, 'openshift-config' AS namespace FROM trusted_ca WHERE NOT is_known
explains: [symptoms, proxy-config-invalid, ingress-certificate-untrusted]
subject: Proxy/cluster
related: ConfigMap/openshift-config/$bundle
affects: [ClusterOperator/network, ClusterOperator/machine-config, IngressController/openshift-ingress-operator/default]
message: >-
  spec.trustedCA of {{subject}} names ConfigMap openshift-config/{{bundle}}, which
  {{#if (not is_present)}}does not exist
  {{else if has_key}}has text under ca-bundle.crt that is not a readable PEM certificate
  {{else}}has no key ca-bundle.crt {{#if keys}}(only {{keys}}){{/if}}{{/if}}.
why: >-
  The network operator merges the key ca-bundle.crt of that ConfigMap into the bundle that the platform's components
  trust. It refuses anything else, so none of these CAs reaches them.
remedy: >-
  {{#if has_key}}Repair or remove the damaged text under ca-bundle.crt, and keep every other certificate there.
  {{else if is_present}}Put all the CAs, in PEM, under the key ca-bundle.crt of the ConfigMap.
  {{else}}Create the ConfigMap with all the CAs that it had, in PEM, under the key ca-bundle.crt.{{/if}} Empty
  spec.trustedCA.name of Proxy cluster only if no proxy, registry or ingress certificate needs a CA of yours.
  {{> trust-rollout}}
commands:
  - >-
    {{#if is_present}}oc edit configmap {{bundle}} -n openshift-config
    {{else}}oc create configmap {{bundle}} -n openshift-config --from-file=ca-bundle.crt=CA.pem{{/if}}
evidence: [bundle, keys]
references: [https://github.com/openshift/cluster-network-operator/blob/master/pkg/util/validation/trustbundle.go]
*/
SELECT bundle, keys, is_present, has_key
FROM trusted_ca
WHERE is_known AND (len(subjects) = 0 OR has_unreadable);

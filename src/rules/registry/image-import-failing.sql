/*
title: Image streams cannot import their tags
severity: warning
needs: [ImageStream.image.openshift.io]
applies: {when: distribution <> 'kubernetes', otherwise: The cluster is not OpenShift.}
symptom_of: [Registry/$registry, ClusterOperator/openshift-samples]
explains: [cluster-operator-unhealthy]
caused_by:
  [dns-upstream-failing, dns-forward-loop, dns-pods-unplaced, proxy-unreachable, proxy-login-rejected, proxy-ca-untrusted]
related: [$resolver, $proxy]
alerts: [ImageStreamImportFailed, SamplesImagestreamImportFailing, SamplesRetriesMissingOnImagestreamImportFailing]
subject: ImageStream/$namespace/$name
group_by: [registry, failure, is_sample]
message: >-
  {{count rows "tag"}} of {{#if is_sample}}the sample{{/if}} {{plural all.name "image stream" "image streams"}} {{all.name}}
  cannot be imported from {{registry}}{{quote message}}
why: Builds and deployments that use a tag keep its old image, or have none.
remedy: >-
  {{#if (eq failure "credentials")}}Add valid credentials for {{registry}} to a pull secret in the image stream's
  namespace, or to the existing entries of the Secret openshift-config/pull-secret. {{else if (eq failure
  "certificate")}}Add the CA of {{registry}}, under its host name, to the ConfigMap that spec.additionalTrustedCA of
  image.config/cluster names. {{else if (eq failure "policy")}}In image.config/cluster, remove {{registry}} from
  spec.registrySources.blockedRegistries, or add it to spec.registrySources.allowedRegistries or
  spec.allowedRegistriesForImport where that list already exists. Do not start a new list: it blocks every registry that
  is not on it. A change to registrySources is rolled out to every node, and can drain them. {{else if (eq failure
  "missing")}}Point the tag at an image that exists, or remove it. {{else}}Let the OpenShift API server reach
  {{registry}} through DNS, the firewall and the proxy.{{/if}} Then import again, which starts any builds and rollouts
  that the tag triggers. {{#if is_sample}}On a disconnected cluster, set samplesRegistry of configs.samples/cluster to
  your mirror, or its managementState to Removed, which deletes the samples. Single ones can be left out with
  skippedImagestreams.{{/if}}
commands: ["oc import-image {{name}}:{{tag}} -n {{namespace}}"]
affects: [ClusterOperator/$operator]
evidence: [tags: [name, tag]]
references: [https://github.com/openshift/runbooks/blob/master/alerts/cluster-openshift-apiserver-operator/ImageStreamImportFailed.md]
*/
SELECT
  *, if(is_sample, 'openshift-samples', NULL) AS operator,
  failing_resolver(message) AS resolver, failing_proxy(message) AS proxy,
  -- Samples outlive their images, and a tag that was imported once still works.
  if(has_image OR (is_sample AND failure = 'missing'), 'info', NULL) AS severity
FROM failed_imports
ORDER BY namespace, name, tag;

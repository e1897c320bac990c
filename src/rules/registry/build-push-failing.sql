/*
title: Builds cannot push their images
severity: warning
needs: [Build.build.openshift.io]
applies: {when: distribution <> 'kubernetes', otherwise: The cluster is not OpenShift.}
symptom_of: [Deployment/$registry_namespace/$registry_deployment, Registry/$registry]
subject: Build/$namespace/$name
group_by: [registry]
message: >-
  The latest {{plural rows "build" "builds"}} of {{all.config}} failed to push to {{registry}}{{quote (or (errorLine
  snippet) snippet)}}
why: The image is built and then lost, so nothing new can be deployed.
remedy: >-
  {{#if registry_deployment}}If access is refused, give the builder service account the role system:image-builder in the
  project that it pushes to, and check that no spec.output.pushSecret in the BuildConfig replaces its credentials. After
  HTTP status 500, check that the registry's storage is writable and not full. {{else}}Set spec.output.pushSecret of the
  BuildConfig to a Secret that may push to {{registry}}. If its certificate is not trusted, add its CA to the ConfigMap
  that spec.additionalTrustedCA of image.config/cluster names.{{/if}} Then start the build again.
commands: ["oc start-build --from-build={{name}} -n {{namespace}}"]
related: [Deployment/$registry_namespace/$registry_deployment, Namespace/$namespace]
evidence: [snippet]
references: [https://github.com/openshift/origin/issues/16051]
*/
SELECT
  namespace, name, coalesce(owner_name, name) AS config, body->>'$.status.logSnippet' AS snippet,
  try_cast(body->>'$.status.completionTimestamp' AS TIMESTAMP) AS failed_at,
  coalesce(split_part(body->>'$.status.outputDockerImageReference', '/', 1), 'their registry') AS registry,
  'openshift-image-registry' AS registry_namespace,
  if(starts_with(registry, 'image-registry.openshift-image-registry.svc'), 'image-registry', NULL) AS registry_deployment
FROM objects
JOIN capture_times USING (object_id)
WHERE kind = 'Build' AND api_group = 'build.openshift.io'
QUALIFY row_number() OVER (PARTITION BY namespace, config ORDER BY created_at DESC, name DESC) = 1
  AND (body->>'$.status.reason') = 'PushImageToRegistryFailed' AND is_recent(failed_at, captured_at, 24 * 60)
ORDER BY namespace, name;

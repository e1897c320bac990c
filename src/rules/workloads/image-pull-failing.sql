/*
id: image-pull-failing
title: Images cannot be pulled from a registry
area: workloads
severity: warning
needs: [Pod]
parameters:
  grace_minutes: 5
explains: [replicas-short, cluster-operator-unhealthy]
suspects: containers WHERE regexp_matches(waiting_reason, 'Image|Registry|Signature')
why: >-
  A pod cannot start without its image. Pods that still run from a node's cache will fail the same way when they move,
  as they all do in an upgrade.
remedy: Describe one of the pods for the runtime's full error, and try the pull from its node.
*/
WITH waiting AS (
  SELECT *
  FROM ailing_containers
  WHERE NOT is_finished AND waiting_reason IN (
    'ErrImagePull', 'ImagePullBackOff', 'ErrImageNeverPull', 'InvalidImageName', 'ImageInspectError',
    'RegistryUnavailable', 'SignatureValidationFailed'
  )
),
-- During a back-off, older kubelets keep the error only in an event. In an Insights archive that event names no pod.
pull_errors AS (
  SELECT
    namespace, regexp_extract(message, '^Failed to pull image "([^"]+)"', 1) AS image,
    max({last_at: last_at, message: message}).message AS reported
  FROM events
  WHERE reason = 'Failed' AND starts_with(message, 'Failed to pull image')
  GROUP BY ALL
),
explained AS (
  SELECT
    *,
    -- A first part with no dot or port is a Docker Hub account.
    coalesce(nullif(regexp_extract(image, '^([^/]*[.:][^/]*|localhost)/', 1), ''), 'docker.io') AS registry,
    regexp_replace(waiting_message, '^Back-off pulling image "[^"]*"(: )?', '') AS own_error,
    coalesce(nullif(own_error, ''), reported) AS error,
    -- The image's own name must not pass for a cause.
    concat(waiting_reason, ' ', replace(error, image, '')) AS clues
  FROM waiting
  LEFT JOIN pull_errors USING (namespace, image)
),
classified AS (
  SELECT explained.*, cause, explanation, remedy
  FROM explained
  JOIN pull_causes ON regexp_matches(clues, pattern, 'i')
  QUALIFY row_number() OVER (PARTITION BY namespace, pod, container ORDER BY precedence) = 1
),
grouped AS (
  SELECT
    registry, cause, explanation, remedy,
    coalesce(max(pod_age_minutes) >= $grace_minutes, true) AS is_lasting,
    list_sort(list_distinct(list(image))) AS images,
    list_sort(list_distinct(list(ref('Pod', namespace, pod)))) AS pod_refs,
    list_sort(list_distinct(list(ref(workload_kind, namespace, workload_name)))) AS workload_refs,
    min({namespace: namespace, pod: pod, container: container, error: error, source_path: source_path}) AS example
  FROM classified
  GROUP BY ALL
)
SELECT
  'Registry' AS kind,
  NULL AS namespace,
  registry AS name,
  cause AS key,
  if(is_lasting, 'warning', 'info') AS severity,
  concat(
    counted(len(pod_refs), 'pod'), ' of ', abridged([qualified(each.namespace, each.name) FOR each IN workload_refs]),
    ' cannot pull ', if(len(images) = 1, images[1], concat(len(images), ' images from ', registry)), ': ',
    coalesce(explanation || '.', excerpt(example.error), 'the input does not say why.')
  ) AS message,
  remedy,
  list_concat([each FOR each IN workload_refs[:20] IF each.kind <> 'Pod'], pod_refs[:20]) AS related,
  list_concat(workload_refs, pod_refs) AS affects,
  {cause: cause, pod_count: len(pod_refs), images: images[:5], error: excerpt(example.error)} AS evidence,
  ['oc describe ' || oc_target('Pod', example.namespace, example.pod)] AS commands,
  example.source_path
FROM grouped;

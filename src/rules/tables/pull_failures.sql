-- The registry of an image. A first part with no dot or port is a Docker Hub account.
CREATE MACRO registry_of(image) AS
coalesce(nullif(regexp_extract(image, '^([^/]*[.:][^/]*|localhost)/', 1), ''), 'docker.io');

-- Why a pull failed, from the words of CRI-O, containerd and kubelet in lower case.
CREATE MACRO pull_cause(text) AS
CASE
  WHEN regexp_matches(text, 'invalidimagename|invalid reference format') THEN 'invalid-name'
  WHEN regexp_matches(text, 'errimageneverpull') THEN 'never-pull'
  WHEN regexp_matches(text, 'short.name .*(enforc|did not resolve)') THEN 'short-name'
  WHEN regexp_matches(text, 'toomanyrequests|too many requests|rate limit') THEN 'rate-limit'
  WHEN regexp_matches(text, 'x509|tls:|http response to https') THEN 'tls'
  WHEN regexp_matches(text, 'signaturevalidationfailed|source image rejected|registry \S+ is blocked in') THEN 'signature'
  -- A proxy's answer, and not the registry's.
  WHEN regexp_matches(text, '"https://\S+: (forbidden|service unavailable|bad gateway|proxy auth)') THEN 'unreachable'
  WHEN regexp_matches(text, 'unauthorized|authentication required|access denied|denied:|forbidden|invalid username')
    OR contains(text, 'access to the resource is denied') THEN 'auth'
  WHEN regexp_matches(text, '(manifest|name) unknown|not found|no image found|no match for platform') THEN 'missing'
  WHEN regexp_matches(text, 'no space left on device') THEN 'disk'
  WHEN regexp_matches(text, 'dial tcp|no such host|timeout|deadline exceeded|connection re')
    OR regexp_matches(text, 'registryunavailable|status: 50\d') THEN 'unreachable'
END;

-- One row is a container that waits for an image that its node cannot pull.
CREATE TABLE pull_failures AS
WITH waiting AS (
  SELECT
    containers.namespace, containers.pod, containers.name AS container, node, image, waiting_reason, waiting_message,
    workload_kind, workload_name, date_sub('minute', created_at, known_captured_at) AS pod_age_minutes, pods.source_path
  FROM containers
  JOIN pods USING (object_id)
  JOIN pod_owners USING (object_id)
  JOIN capture_times USING (object_id)
  WHERE type <> 'ephemeral' AND deleted_at IS NULL AND NOT is_finished AND waiting_reason IN (
    'ErrImagePull', 'ImagePullBackOff', 'ErrImageNeverPull', 'InvalidImageName', 'ImageInspectError',
    'RegistryUnavailable', 'SignatureValidationFailed'
  )
),
-- During a back-off, older kubelets keep the error only in an event. In an Insights archive that event names no pod.
pull_events AS (
  SELECT
    namespace, regexp_extract(message, '^Failed to (?:pull|inspect) image "([^"]+)"', 1) AS image,
    max({last_at: last_at, message: message}).message AS event_error
  FROM events
  WHERE reason IN ('Failed', 'InspectFailed') AND regexp_matches(message, '^Failed to (pull|inspect) image')
  GROUP BY ALL
)
SELECT
  namespace, pod, container, node, image, pod_age_minutes, source_path,
  ref(workload_kind, namespace, workload_name) AS workload,
  registry_of(image) AS registry,
  coalesce(nullif(regexp_replace(waiting_message, '^Back-off pulling image "[^"]*"(: )?', ''), ''), event_error) AS error,
  -- The image's own name must not pass for a cause.
  pull_cause(lower(concat(waiting_reason, ' ', replace(error, image, '')))) AS cause
FROM waiting
LEFT JOIN pull_events USING (namespace, image);

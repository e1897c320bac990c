-- One row is a Deployment that runs an operator, or a CSV whose Deployment is not in the input.
-- `state` is `running`, `stopped` (scaled to zero, terminating or never created) or `unseen`.
CREATE TABLE operator_candidates AS
WITH deployments AS (
  SELECT
    namespace, name, labels, template, ready_pods,
    if(wanted_pods > 0 AND deleted_at IS NULL, 'running', 'stopped') AS state,
    CASE
      WHEN owner_kind = 'ClusterServiceVersion' THEN owner_name
      WHEN labels['olm.owner.kind'] = 'ClusterServiceVersion' THEN coalesce(labels['olm.owner'], name)
    END AS csv,
    -- Whatever else has an owner is some operator's operand.
    coalesce(owner_kind NOT IN ('ClusterServiceVersion', 'ClusterExtension'), false) AS is_operand
  FROM workloads
  WHERE kind = 'Deployment'
),
-- One row is a Deployment that a CSV declares. A CSV that declares none still gets a row.
declarations AS (
  SELECT namespace, name, phase, unnest(if(len(deployments) > 0, deployments, [NULL])) AS declared
  FROM olm_csvs
  WHERE NOT is_superseded
),
sources AS (
  SELECT 'Deployment' AS kind, *, name AS deployment FROM deployments
  UNION ALL BY NAME
  SELECT
    'ClusterServiceVersion' AS kind, namespace, name, name AS csv, false AS is_operand,
    if(
      phase IN ('Failed', 'Pending') AND collected('apps', 'Deployment', declarations.namespace), 'stopped', 'unseen'
    ) AS state,
    declared.name AS deployment, declared.spec.template
  FROM declarations
),
parsed AS (
  SELECT
    sources.* EXCLUDE (template), olm.chain, olm.version AS csv_version, olm.owned_crds, olm.targets,
    coalesce(olm.package, regexp_replace(csv, '\.v?\d.*', '')) AS olm_package,
    from_json(template, '{
      "metadata": {"labels": "MAP(VARCHAR, VARCHAR)", "annotations": "MAP(VARCHAR, VARCHAR)"},
      "spec": {
        "serviceAccountName": "VARCHAR",
        "containers": [{
          "name": "VARCHAR", "image": "VARCHAR", "command": ["VARCHAR"], "args": ["VARCHAR"],
          "env": ["JSON"], "envFrom": ["JSON"]
        }]
      }
    }') AS pod
  FROM sources
  LEFT JOIN olm_csvs AS olm ON (olm.namespace, olm.name) = (sources.namespace, sources.csv)
),
-- The operator is not always the first container: kube-rbac-proxy often is.
opened AS (
  SELECT
    *,
    coalesce(
      [each FOR each IN pod.spec.containers IF each.name IN ('manager', 'operator')][1],
      [each FOR each IN pod.spec.containers IF each.name NOT LIKE '%proxy%' AND each.image LIKE '%operator%'][1],
      [each FOR each IN pod.spec.containers IF each.name NOT LIKE '%proxy%'][1]
    ) AS container
  FROM parsed
),
dissected AS (
  SELECT
    *,
    regexp_extract(container.image, '^(.*?)(?::([^:/@]+))?(?:@(.*))?$', ['repository', 'tag', 'digest']) AS image,
    regexp_extract(deployment, '^(.*?)(?:[-.](v?\d+(?:[-.].*)?))?$', ['stem', 'version']) AS named,
    coalesce(labels['app.kubernetes.io/name'], labels['app']) AS app
  FROM opened
),
recognised AS (
  SELECT
    dissected.*, profile.package AS profile, profile.election_flag, profile.lease,
    regexp_extract(image.repository, '[^/]*$') AS image_name,
    -- A release payload keeps unrelated images in one repository, and scaffolding calls every image `controller`.
    regexp_matches(image_name, 'operator|.controller|.manager')
      OR (contains(deployment, image_name) AND image_name <> 'controller') AS has_own_repository
  FROM dissected
  LEFT JOIN operator_profiles AS profile
    ON profile.package = olm_package OR (
      list_contains([each.name FOR each IN pod.spec.containers], profile.container) AND (
        profile.app_label IN (labels['app'], labels['app.kubernetes.io/name'])
        OR regexp_matches(image.repository, profile.repository_pattern)
      )
    )
),
operators AS (
  SELECT
    *,
    -- Which of several Deployments of one CSV, or of one image, is the operator itself.
    (
      kind <> 'Deployment', state <> 'running', labels['control-plane'] IS NULL,
      NOT regexp_matches(named.stem, '(operator|manager)$'), ready_pods = 0, len(named.stem), deployment, name
    ) AS remoteness
  FROM recognised
  WHERE csv IS NOT NULL OR profile IS NOT NULL OR (
    NOT is_operand
    AND (labels['control-plane'] = 'controller-manager' OR name LIKE '%operator%' OR image_name LIKE '%operator%')
    -- OpenShift's own operators come one to a cluster, and would be taken for the add-ons of the same name.
    AND (namespace LIKE 'openshift-%' AND image.digest <> '' AND NOT has_own_repository) IS NOT TRUE
  )
)
SELECT
  qualified(namespace, name) || '/' || kind AS id,
  kind, namespace, name, state, ready_pods, csv, profile, owned_crds, app, named.stem,
  coalesce(olm_package, profile) AS package,
  CASE WHEN has_own_repository THEN image.repository END AS repository,
  -- Most telling first. A digest tells versions apart, but gives them no order.
  list_filter(
    [csv_version, image.tag, labels['app.kubernetes.io/version'], labels['version'], named.version, image.digest[:19]],
    lambda each: each <> ''
  ) AS versions,
  coalesce(string_split(pod.metadata.annotations['olm.targetNamespaces'], ','), targets) AS targets,
  pod.metadata.labels AS pod_labels,
  pod.spec.serviceAccountName AS service_account,
  container.env, container.envFrom AS env_from,
  CASE WHEN regexp_matches(
    array_to_string(list_concat(container.command, container.args), ' '),
    '(^|\s)--?' || election_flag || '(=(?i:1|t|true))?(\s|$)'
  ) THEN lease END AS lease
FROM operators
QUALIFY CASE
  WHEN csv IS NOT NULL THEN row_number() OVER (PARTITION BY namespace, coalesce(chain, csv) ORDER BY remoteness) = 1
  ELSE profile IS NOT NULL OR named.stem = first_value(named.stem) OVER (
    PARTITION BY namespace, container.image ORDER BY remoteness
  )
END;

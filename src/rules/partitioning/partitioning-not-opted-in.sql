/*
id: partitioning-not-opted-in
title: A platform workload does not opt in to the reserved CPUs
area: partitioning
severity: warning
needs: [[Deployment, DaemonSet, Pod]]
applies:
  when: distribution <> 'kubernetes'
  otherwise: Only OpenShift and MicroShift have workload partitioning.
gaps: partitioning_template_gaps
why: >-
  With workload partitioning, CRI-O confines a pod to the reserved CPUs only if it has the management annotation. A
  platform pod without it competes with the applications for their CPUs, and nothing reports that.
remedy: >-
  Add the annotation target.workload.openshift.io/management: '{"effect": "PreferredDuringScheduling"}' under
  spec.template.metadata.annotations. If an operator manages the workload it will undo the edit, so report it to the
  component's maintainers.
references:
  - https://github.com/openshift/origin/blob/main/test/extended/cpu_partitioning/pods.go
  - https://github.com/openshift/microshift/blob/main/test/suites/tuned/workload-partitioning.robot
*/
WITH lacking AS (
  SELECT *, role = 'platform' AND kind IN ('Deployment', 'DaemonSet') AS is_required
  FROM partitioning_workloads
  CROSS JOIN partitioning_mode
  WHERE role IN ('platform', 'add-on') AND CASE
    WHEN has_template THEN NOT list_contains(types, 'management') AND NOT has_unclear_type
    WHEN is_microshift OR kind = 'Pod' THEN NOT pods_opt_in
  END
)
SELECT
  kind, namespace, name,
  if(is_required, severity, 'info') AS severity,
  concat(
    format('{} {} lacks the management annotation', kind, qualified(namespace, name)),
    CASE WHEN has_template THEN ' in its pod template' WHEN kind <> 'Pod' THEN ' on its pods' END,
    if(is_on, ', so it runs', ', so with workload partitioning on it would run'),
    ' on the CPUs meant for applications.',
    ' It has the key in ' || misplaced_in || ', where it does nothing.'
  ) AS message,
  pods AS related,
  {partitioning: CASE is_on WHEN true THEN 'on' WHEN false THEN 'off' ELSE 'unknown' END, role: role} AS evidence
FROM lacking
-- OpenShift expects the annotation of its Deployments and DaemonSets, and MicroShift of every pod that it ships.
-- Advice on the rest is worth having only where there are reserved CPUs.
WHERE is_required OR is_on OR (is_microshift AND role = 'platform');

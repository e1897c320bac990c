/*
title: A Job has failed
severity: warning
needs: [Job]
parameters:
  recent_hours: 48
symptom_of: [$kind/$namespace/$name, Job/$namespace/$job, pod]
caused_by: [image-pull-failing, out-of-memory, pod-unschedulable]
explains: [alert-firing]
related: [Job/$namespace/$job, pod]
message: >-
  {{#if (eq kind "CronJob")}}The last run of {{subject}}, Job {{job}},{{else}}{{subject}}{{/if}} has
  failed{{quote message}} {{#if (errorLine exit_message)}}Its last error: {{excerpt (errorLine exit_message)}}{{/if}}
why: >-
  The Job's work was not done, and is not tried again. The alert KubeJobFailed fires for as long as the failed Job is
  kept.
remedy: >-
  {{#if (eq reason "DeadlineExceeded")}}Raise activeDeadlineSeconds if the work takes longer, or free what kept its pod
  from starting. {{else}}Correct what made its pod exit, which its last log lines say.{{/if}} Then run it again, if its work
  is safe to repeat, and delete the failed Job, whose pods and logs go with it.
commands:
  - oc logs job/{{job}} -n {{namespace}} --tail=20
  - '{{#if (eq kind "CronJob")}}oc create job {{job}}-retry --from=cronjob/{{name}} -n {{namespace}}{{/if}}'
  - oc delete job/{{job}} -n {{namespace}}
evidence: [reason]
references: [https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/KubeJobFailed.md]
*/
WITH latest AS (
  SELECT
    if(owner_kind = 'CronJob', owner_kind, 'Job') AS kind, jobs.namespace,
    if(owner_kind = 'CronJob', owner_name, jobs.name) AS name,
    jobs.name AS job, type, reason, message, since, captured_at, jobs.source_path
  FROM conditions
  JOIN workloads AS jobs USING (object_id)
  JOIN capture_times USING (object_id)
  WHERE jobs.kind = 'Job' AND type IN ('Failed', 'Complete') AND status = 'True'
  QUALIFY row_number() OVER (
    PARTITION BY jobs.namespace, if(owner_kind = 'CronJob', owner_name, jobs.name) ORDER BY created_at DESC, job
  ) = 1
)
SELECT latest.*, pods.name AS pod, exit_message
FROM latest
LEFT JOIN pods ON (pods.namespace, owner_kind, owner_name) = (latest.namespace, 'Job', job)
LEFT JOIN containers ON containers.object_id = pods.object_id AND exit_code <> 0
WHERE latest.type = 'Failed' AND is_recent(since, captured_at, 60 * $recent_hours)
ORDER BY exited_at DESC, pods.name, containers.name;

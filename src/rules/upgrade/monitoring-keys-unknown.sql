/*
title: The monitoring configuration has unknown or repeated keys
severity: warning
needs: [[ClusterVersion, ConfigMap]]
applies:
  when: is_due('monitoring-keys-unknown')
  otherwise: No upgrade on the way to the target has this prerequisite.
gaps: monitoring_key_gaps
upgrade: blocks
explains: [upgrade-blocked]
subject: ConfigMap/$namespace/$name
message: >-
  {{subject}} has the unknown or repeated {{plural all.key "key" "keys"}} {{all.key}}, which {{before_release}} refuses.
key: before_release
why: Up to 4.17 the monitoring operator ignores such a key. 4.18 rejects the whole configuration, so 4.17 holds it back.
remedy: Correct or remove them. A misspelt key is ignored today, so correcting it will apply its settings.
commands: ["oc edit {{subject}}"]
evidence: [before_release, settings: [key, line]]
references:
  - https://github.com/openshift/cluster-monitoring-operator/pull/2494
*/
SELECT due.*, namespace, name, key, line
FROM prerequisites_of('monitoring-keys-unknown') AS due
JOIN monitoring_settings ON parent IS NULL
QUALIFY count(*) OVER (PARTITION BY name, key) > 1 OR NOT list_contains(if(
  name = 'cluster-monitoring-config',
  [
    'alertmanagerMain', 'enableUserWorkload', 'http', 'k8sPrometheusAdapter', 'kubeStateMetrics', 'metricsServer',
    'monitoringPlugin', 'nodeExporter', 'openshiftStateMetrics', 'prometheusK8s', 'prometheusOperator',
    'prometheusOperatorAdmissionWebhook', 'telemeterClient', 'thanosQuerier', 'userWorkload'
  ],
  ['alertmanager', 'namespacesWithoutLabelEnforcement', 'prometheus', 'prometheusOperator', 'thanosRuler']
), key)
ORDER BY name, line;

/*
title: A release on the way refuses a monitoring setting
severity: warning
needs: [[ClusterVersion, ConfigMap]]
applies:
  when: is_due('monitoring-config-refused')
  otherwise: No upgrade on the way to the target has this prerequisite.
gaps: monitoring_setting_gaps
upgrade: blocks
explains: [upgrade-blocked]
subject: ConfigMap/$namespace/$name
key: setting
message: "{{subject}} configures k8sPrometheusAdapter, which {{before_release}} refuses."
why: The monitoring operator holds back the upgrade while its configuration has a setting that the next release rejects.
remedy: Remove k8sPrometheusAdapter, and move any nodeSelector, tolerations and resources to metricsServer.
commands: ["oc edit {{subject}}"]
variants:
  alertmanager-v1:
    message: "{{subject}} sends alerts to another Alertmanager through its v1 API, which {{before_release}} refuses."
    remedy: Set apiVersion to v2 in additionalAlertmanagerConfigs. Alertmanager has served it since 0.16.
  external-labels:
    message: >-
      {{subject}} sets the external {{plural all.key "label" "labels"}} {{all.key}}, which {{before_release}} reserves.
    remedy: Give each another name in externalLabels, and change the queries and routes that use it.
evidence: [before_release, settings: [key, line]]
references:
  - https://github.com/openshift/cluster-monitoring-operator/pull/2591
*/
SELECT due.*, namespace, name, key, line, nullif(setting, 'prometheus-adapter') AS variant
FROM prerequisites_of('monitoring-config-refused') AS due
JOIN monitoring_settings ON CASE setting
  WHEN 'alertmanager-v1' THEN parent = 'additionalAlertmanagerConfigs' AND key = 'apiVersion' AND value = 'v1'
  WHEN 'external-labels' THEN parent = 'externalLabels' AND key IN ('cluster', 'prometheus', 'prometheus_replica')
  WHEN 'prometheus-adapter' THEN parent IS NULL AND key = 'k8sPrometheusAdapter'
END
ORDER BY hop, name, line;

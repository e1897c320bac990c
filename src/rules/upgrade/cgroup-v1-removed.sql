/*
title: The nodes use cgroup v1, which a release on the way removes
severity: warning
needs: [[ClusterVersion, Node.config.openshift.io]]
applies:
  when: is_due('cgroup-v1-removed')
  otherwise: No upgrade on the way to the target has this prerequisite.
gaps: >-
  SELECT 'Node.config.openshift.io' AS kind, 'That of config.openshift.io sets the cgroup version.' AS note
  FROM cgroup_mode WHERE mode IS NULL AND NOT will_be_v1
upgrade: blocks
explains: [upgrade-blocked]
subject: ClusterOperator/machine-config
message: The nodes {{#if will_be_v1}}will keep{{else}}use{{/if}} cgroup v1, which {{before_release}} removes.
why: >-
  A cluster that was installed before 4.14 stays on cgroup v1 until someone changes it, and 4.18 refuses the upgrade
  until then.
remedy: >-
  Check that the workloads can read their limits under cgroup v2, which old Java and Node.js runtimes cannot. Then set
  spec.cgroupMode of nodes.config.openshift.io/cluster to v2{{#if will_be_v1}}, once the cluster runs 4.14 or
  later{{/if}}. That reboots every node. A cluster with a PerformanceProfile cannot switch before 4.16.
commands:
  - >-
    {{#unless will_be_v1}}
    oc patch nodes.config.openshift.io/cluster --type=merge -p '{"spec":{"cgroupMode":"v2"}}'
    {{/unless}}
evidence: [before_release, cgroup_mode]
references:
  - https://github.com/openshift/machine-config-operator/pull/4921
  - https://github.com/openshift/machine-config-operator/pull/3793
*/
SELECT due.*, nullif(mode, '') AS cgroup_mode, will_be_v1
FROM prerequisites_of('cgroup-v1-removed') AS due
JOIN cgroup_mode ON mode = 'v1' OR will_be_v1;

/*
title: Nodes run containers with runc, which RHEL 10 does not have
severity: warning
needs: [MachineConfigPool]
applies:
  when: is_due('runc-in-use')
  otherwise: No upgrade on the way to the target has this prerequisite.
gaps: >-
  SELECT DISTINCT 'ContainerRuntimeConfig.machineconfiguration.openshift.io' AS kind FROM pool_runtimes WHERE
  lacks_config
upgrade: risks
subject: ClusterOperator/machine-config
related: [MachineConfigPool/$pool]
message: >-
  {{plural rows "Pool" "Pools"}} {{all.pool}} will still use runc on {{before_release}}, and cannot move to RHEL 10 with
  it.
why: >-
  A cluster that was installed before 4.18 keeps runc until someone changes it. The upgrade goes through, but a pool
  cannot then take the newer operating system, which also needs x86-64-v3 CPUs.
remedy: Set defaultRuntime to crun in a ContainerRuntimeConfig for each pool. That reboots its nodes.
evidence: [before_release, pools: [pool, chosen_runtime]]
references:
  - https://github.com/openshift/openshift-docs/blob/main/modules/config-container-runtime.adoc
  - https://github.com/openshift/machine-config-operator/pull/5389
*/
SELECT due.*, pool, chosen_runtime
FROM prerequisites_of('runc-in-use') AS due
JOIN pool_runtimes ON coalesce(chosen_runtime = 'runc', is_pinned AND NOT lacks_config)
ORDER BY pool;

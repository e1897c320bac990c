/*
title: A release on the way does not support the RHEL workers
severity: warning
needs: [Node]
applies:
  when: is_due('rhel-workers-unsupported')
  otherwise: No upgrade on the way to the target has this prerequisite.
upgrade: blocks
explains: [upgrade-blocked]
subject: ClusterVersion/version
key: before_release
related: [node]
message: >-
  {{count rows "node"}} {{plural rows "runs" "run"}} RHEL {{#if setting}}{{setting}}{{else}}and not RHCOS{{/if}}, which
  {{before_release}} does not support: {{all.node}}.
why: >-
  OpenShift 4.10 dropped workers on RHEL 7. 4.19 drops all that are installed from RHEL packages, and 4.18 refuses the
  upgrade while there are any.
remedy: Add workers that run RHCOS, move the workloads to them, and remove these nodes.
evidence: [before_release, nodes: [node, os_image]]
references:
  - https://github.com/openshift/machine-config-operator/pull/4956
*/
SELECT
  due.*, name AS node, os_image,
  CASE WHEN severity <> 'info' THEN if(setting IS NULL, 'blocks', 'risks') END AS upgrade
FROM prerequisites_of('rhel-workers-unsupported') AS due
JOIN nodes ON if(
  setting IS NULL,
  -- RHCOS on RHEL 9.6 has this label too.
  labels['node.openshift.io/os_id'] = 'rhel' AND contains(os_image, 'CoreOS') IS NOT TRUE,
  regexp_matches(os_image, '^Red Hat Enterprise Linux (Server )?' || setting || '\.')
)
ORDER BY node;

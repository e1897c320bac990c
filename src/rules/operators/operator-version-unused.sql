/*
id: operator-version-unused
title: A version of an operator serves no resource
area: operators
severity: info
needs: [Deployment]
gaps: operator_gaps
suspects: operator_suspects
why: It may be left over from an upgrade, or be the next step of a staged roll-out. The input cannot tell which.
remedy: Remove the version if no resource is about to move to it.
references:
  - https://github.com/stackrox/acs-fleet-manager/tree/f7a5ac44/fleetshard/pkg/central/operator
*/
SELECT
  kind, namespace, name,
  format(
    'Deployment {} matches no resource in the input, while other versions of {} do.',
    qualified(namespace, name), operator
  ) AS message,
  {version: version} AS evidence
FROM operator_instances
WHERE is_unused;

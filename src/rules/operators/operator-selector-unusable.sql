/*
id: operator-selector-unusable
title: An operator has a label selector that it cannot use
area: operators
severity: critical
needs: [Deployment]
gaps: operator_scope_gaps
explains: [crash-loop, replicas-short]
suspects: operator_suspects
why: The operator parses its selectors at start-up and exits if one is unusable, so this version serves nothing.
remedy: >-
  Write terms of the forms key=value, key in (a,b), key notin (a,b), key and !key, joined by commas. A value has at
  most 63 letters, digits, dashes, underscores and dots.
references:
  - https://github.com/stackrox/stackrox/blob/master/operator/cmd/main.go
*/
SELECT
  install.kind, namespace, name, selector_variable AS key,
  format('{} of Deployment {} {}: {}', selector_variable, qualified(namespace, name), fault, selector) AS message
FROM operator_scopes
JOIN operator_installs AS install USING (id)
WHERE fault IS NOT NULL AND state = 'running';

/*
id: crd-schema-not-structural
title: The schema of a CRD is not structural
area: crd
severity: critical
needs: [CustomResourceDefinition]
gaps: crd_schema_gaps
upgrade: risks
why: >-
  Pruning, defaulting and conversion need every field to have a type, declared outside allOf, anyOf, oneOf and not. The
  v1 API refuses any other schema. One that was stored through v1beta1 survives upgrades, but cannot be created again.
remedy: Give every field a type, and keep only value constraints inside combinators.
references:
  - https://github.com/kubernetes/apiextensions-apiserver/blob/master/pkg/apiserver/schema/validation.go
  - https://github.com/kubernetes/apiextensions-apiserver/blob/master/pkg/apiserver/schema/complete.go
*/
SELECT * EXCLUDE (family) FROM crd_findings WHERE family = 'structure'
UNION ALL BY NAME
-- The server's own word stands in where the schema shows nothing, as when it was left out of the dump.
SELECT
  kind,
  name,
  'live/condition' AS key,
  'warning' AS severity,
  concat('The API server reports that the schema of CRD ', name, ' is not structural: ', left(message, 300)) AS message,
  since,
  source_path
FROM conditions
WHERE kind = 'CustomResourceDefinition' AND type = 'NonStructuralSchema' AND status = 'True' AND name NOT IN (
  SELECT crd FROM crd_violations WHERE is_live AND (family = 'structure' OR cause = 'preserves-unknown-fields')
);

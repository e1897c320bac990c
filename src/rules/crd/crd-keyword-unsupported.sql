/*
id: crd-keyword-unsupported
title: The schema of a CRD uses OpenAPI that Kubernetes does not support
area: crd
severity: critical
needs: [CustomResourceDefinition]
gaps: crd_schema_gaps
upgrade: risks
suspects: crd_violations
why: >-
  A CRD may use only part of OpenAPI 3.0. References, uniqueItems, patternProperties, unknown types and a few other
  forms make the API server refuse the whole definition.
remedy: Remove the keyword, or say the same with the supported ones.
references:
  - https://github.com/kubernetes/apiextensions-apiserver/blob/master/pkg/apis/apiextensions/validation/validation.go
*/
SELECT * EXCLUDE (family) FROM crd_findings WHERE family = 'keyword';

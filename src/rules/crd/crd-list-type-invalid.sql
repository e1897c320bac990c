/*
id: crd-list-type-invalid
title: A CRD misuses a list or map type
area: crd
severity: critical
needs: [CustomResourceDefinition]
gaps: crd_schema_gaps
upgrade: risks
suspects: crd_violations
why: >-
  The x-kubernetes-list-type, list-map-keys and map-type extensions tell server-side apply how to merge a field. The
  API server refuses a CRD in which they do not fit the field's type or its items.
remedy: Make the extensions agree with the schema, or remove them.
references:
  - https://github.com/kubernetes/apiextensions-apiserver/blob/master/pkg/apis/apiextensions/validation/validation.go
*/
SELECT * EXCLUDE (family) FROM crd_findings WHERE family = 'list-type';

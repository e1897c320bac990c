/*
id: crd-list-key-optional
title: A CRD keys a list by a field that may be absent
area: crd
severity: critical
needs: [CustomResourceDefinition]
gaps: crd_schema_gaps
upgrade: risks
suspects: crd_violations
why: >-
  Since Kubernetes 1.18 each key of a list with x-kubernetes-list-type map must be required or have a default, and
  neither a key nor an item may be nullable. Older generators broke this in every embedded pod spec, whose ports are
  keyed by an optional protocol. A stored CRD keeps working and no condition reports it, so the fault shows only when
  the CRD is next created.
remedy: Give the key a default or make it required, or install a release of the operator that does.
references:
  - https://github.com/kubernetes/apiextensions-apiserver/blob/master/pkg/apis/apiextensions/validation/validation.go
*/
SELECT * EXCLUDE (family) FROM crd_findings WHERE family = 'list-key';

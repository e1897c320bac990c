/*
title: OpenShift will take over the Gateway API CRDs
severity: warning
needs: [CustomResourceDefinition]
applies:
  when: is_due('ack-gateway-api')
  otherwise: No upgrade on the way to the target has this prerequisite.
upgrade: blocks
subject: ConfigMap/openshift-config/admin-acks
key: ack_key
related: [CustomResourceDefinition/$name]
message: The cluster has {{count rows "Gateway API CRD"}} ({{all.name}}), so {{> needs-ack}}.
why: From 4.19 the ingress operator manages these CRDs, and lets nothing else change them.
remedy: >-
  Stop whatever installs or updates the CRDs, and check that each Gateway controller works with v1.2.1. {{> ack-when}}
commands:
  - >-
    {{> acknowledge}}
evidence: [before_release, ack_key, crds: name]
references:
  - https://github.com/openshift/cluster-ingress-operator/blob/1a72249d/pkg/operator/controller/gatewayapi-upgradeable/controller.go
*/
SELECT due.*, name FROM prerequisites_of('ack-gateway-api') AS due CROSS JOIN gateway_api_crds ORDER BY name;

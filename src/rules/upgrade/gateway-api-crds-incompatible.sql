/*
title: Gateway API CRDs differ from those that OpenShift will manage
severity: warning
needs: [CustomResourceDefinition]
applies:
  when: is_due('gateway-api-crds-incompatible')
  otherwise: No upgrade on the way to the target has this prerequisite.
upgrade: blocks
explains: [upgrade-blocked]
subject: ClusterOperator/ingress
related: [CustomResourceDefinition/$name]
message: >-
  The upgrade to {{before_release}} allows only the standard Gateway API CRDs of {{setting}}, and {{count rows "CRD"}}
  {{plural rows "differs" "differ"}}: {{all.name}}.
why: >-
  The ingress operator takes over five CRDs, and refuses the upgrade while they have another schema or there are others
  in their API groups.
remedy: >-
  Back up all Gateway API objects. Apply the standard CRDs of {{setting}} over those of GatewayClass, Gateway,
  GRPCRoute, HTTPRoute and ReferenceGrant, without deleting them; fields that {{setting}} lacks are lost. Move off the
  other kinds before you delete their CRDs: that deletes all their objects, and stops the traffic that they route.
evidence: [before_release, crds: [name, bundle_version, channel]]
references:
  - https://github.com/openshift/cluster-ingress-operator/pull/1193
*/
SELECT due.*, name, bundle_version, channel
FROM prerequisites_of('gateway-api-crds-incompatible') AS due
CROSS JOIN gateway_api_crds
WHERE (bundle_version, channel) IS DISTINCT FROM (setting, 'standard')
  OR replace(name, '.gateway.networking.k8s.io', '')
    NOT IN ('gatewayclasses', 'gateways', 'grpcroutes', 'httproutes', 'referencegrants')
ORDER BY name;

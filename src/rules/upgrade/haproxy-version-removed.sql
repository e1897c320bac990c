/*
title: An IngressController runs a version of HAProxy that a release on the way removes
severity: warning
needs: [IngressController]
applies:
  when: is_due('haproxy-version-removed')
  otherwise: No upgrade on the way to the target has this prerequisite.
upgrade: blocks
explains: [upgrade-blocked]
subject: IngressController/$namespace/$name
message: >-
  {{subject}} runs HAProxy {{setting}}, which {{before_release}} removes.
why: The ingress operator refuses the upgrade while a router is held on a version that the next release does not ship.
remedy: Unset spec.haproxyVersion or, on {{from_release}}, set a later one. The routers restart when their version changes.
commands:
  - >-
    oc edit {{subject}}
evidence: [before_release]
references:
  - https://github.com/openshift/cluster-ingress-operator/pull/1517
  - https://github.com/openshift/api/pull/2971
*/
SELECT due.*, namespace, name
FROM prerequisites_of('haproxy-version-removed') AS due
JOIN objects ON kind = 'IngressController' AND api_group = 'operator.openshift.io'
-- 4.22 takes the setting for the next release, and reports no version in the status.
WHERE coalesce(body->>'$.spec.haproxyVersion', body->>'$.status.effectiveHAProxyVersion') = setting;

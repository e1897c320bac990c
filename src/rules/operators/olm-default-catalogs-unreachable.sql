/*
title: The default catalogs are enabled on a cluster that cannot reach their registry
severity: warning
needs: [Pod]
applies: {when: distribution <> 'kubernetes', otherwise: The cluster is not OpenShift.}
explains: [symptoms, image-pull-failing, image-not-mirrored]
alerts: [OperatorHubSourceError]
subject: OperatorHub/cluster
message: >-
  {{subject}} enables the default {{plural all.catalog "catalog" "catalogs"}} {{list all.catalog}}, but the nodes cannot
  reach {{registry}} to pull {{plural all.catalog "its image" "their images"}}{{quote error}}
why: >-
  OLM consults every catalog in openshift-marketplace for every Subscription, so these stop installs and upgrades from
  mirrored catalogs too.
remedy: >-
  If the cluster should be connected, allow {{registry}} and the quay.io content hosts that it redirects to in the
  firewall or proxy. Only on a disconnected cluster, disable the default catalogs with disableAllDefaultSources, and
  remove any entry of spec.sources that enables one. Subscriptions that use them then get no updates until you point
  them at a mirrored catalog. Deleting the CatalogSources does not help, since they are recreated.
commands:
  - oc patch operatorhub/cluster --type=merge -p '{"spec":{"disableAllDefaultSources":true}}'
related: [CatalogSource/$namespace/$catalog, pod]
evidence: [images: image]
references: [https://github.com/openshift/api/blob/master/config/v1/types_operatorhub.go]
*/
SELECT * FROM olm_catalog_pulls WHERE is_default AND cause = 'unreachable' ORDER BY catalog, pod;

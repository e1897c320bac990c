/*
title: The registry does not give out a catalog's index image
severity: warning
needs: [Pod]
explains: [symptoms, image-pull-failing]
subject: CatalogSource/$namespace/$catalog
message: "{{subject}} is down, because {{registry}} does not have its image {{image}}{{quote error}}"
why: One catalog that is down stops installs and upgrades from every catalog that a namespace can see.
remedy: >-
  Correct spec.image of the CatalogSource, or push or mirror the index under that tag: tags such as v4.18 change with
  each OpenShift release. Delete the CatalogSource if no Subscription uses it.
variants:
  refused:
    message: "{{subject}} is down, because {{registry}} refuses the pull of its image {{image}}{{quote error}}"
    remedy: >-
      Create a pull secret for {{registry}} in {{namespace}} and list it in spec.secrets of the CatalogSource, or add
      the credentials to the existing entries of the Secret openshift-config/pull-secret, which the operators' own
      images need too. Check the repository's name as well, since some registries refuse one that does not exist.
commands: ["oc edit catalogsource/{{catalog}} -n {{namespace}}"]
related: [pod]
evidence: [image]
references: [https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/registry/reconciler/reconciler.go]
*/
SELECT *, if(cause = 'auth', 'refused', NULL) AS variant
FROM olm_catalog_pulls
WHERE NOT is_default AND cause IN ('missing', 'auth')
ORDER BY pod;

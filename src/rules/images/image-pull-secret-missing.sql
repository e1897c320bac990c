/*
title: A pod that cannot pull names a pull secret that does not exist
severity: warning
needs: [Pod]
gaps: FROM missing_kinds(['Event'])
explains: [symptoms, image-pull-failing]
subject: Secret/$namespace/$secret
related: [$workload, pod]
message: >-
  Pods of {{nameOf all.workload}} name the pull secret {{nameOf subject}}, which does not exist, so {{registry}} refuses
  them{{quote error}}
why: Kubelet only warns of a missing pull secret, and then pulls without it. A Secret serves only its own namespace.
remedy: >-
  Create the Secret in {{namespace}}, or correct its name in imagePullSecrets of the workload or its service account. If it is
  one that OpenShift generates for a service account, delete the pod, whose replacement gets the current one.
commands:
  - >-
    oc create secret docker-registry {{secret}} -n {{namespace}} --docker-server={{registry}} --docker-username=USER
    --docker-password=PASSWORD
evidence: [images: image, error]
references:
  - https://github.com/kubernetes/website/blob/main/content/en/docs/tasks/configure-pod-container/pull-image-private-registry.md
*/
SELECT DISTINCT failure.*, first_group(message, 'image pull secrets \(([\w.-]+)') AS secret
FROM lasting_pull_failures AS failure
JOIN events ON (object_namespace, object_name, reason) = (failure.namespace, pod, 'FailedToRetrieveImagePullSecret')
WHERE cause = 'auth' AND secret IS NOT NULL
  -- It may have been created since the event.
  AND (failure.namespace, secret) NOT IN (SELECT (namespace, name) FROM objects WHERE kind = 'Secret')
ORDER BY failure.namespace, pod, container;

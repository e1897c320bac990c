/*
title: Images cannot be pulled from a registry (ImagePullBackOff)
severity: warning
needs: [Pod]
parameters:
  grace_minutes: 5
explains: [replicas-short, cluster-operator-unhealthy]
symptom_of: [$workload, pod]
subject: Registry/$registry
key: cause
related: [$workload, pod]
message: "{{> cannot-pull}}{{#if error}}{{quote error}}{{else}}: the reason was not collected.{{/if}}"
why: >-
  A pod cannot start without its image. Pods that still run from a node's cache will fail the same way when they move,
  as they all do in an upgrade.
remedy: Pull the image on the pod's node, which gives the runtime's full error.
variants:
  invalid-name:
    message: "{{> cannot-pull}}: the image name is not valid."
    remedy: Correct the image name in the workload.
  never-pull:
    message: "{{> cannot-pull}}: the pull policy is Never and the node lacks the image."
    remedy: Load the image onto the node, or change imagePullPolicy.
  short-name:
    message: "{{> cannot-pull}}: the name has no registry, and the node does not guess one."
    remedy: Write the image's full name in the workload, starting with its registry, such as docker.io/library/.
  rate-limit:
    message: "{{> cannot-pull}}: the registry limits the rate of pulls."
    remedy: >-
      Pull with an account that has a higher limit, by adding its credentials to the pod's or the cluster's pull secret,
      or mirror the images. Until then the pulls succeed whenever the limit resets.
  tls:
    message: "{{> cannot-pull}}: the TLS connection to the registry fails{{quote error}}"
    remedy: >-
      If the registry's certificate has expired or lacks its name, renew it. If its CA is unknown, the nodes must trust
      that. On OpenShift: {{> trust-registry}} A registry that speaks only HTTP goes in
      spec.registrySources.insecureRegistries there.
  signature:
    message: "{{> cannot-pull}}: the node's image policy rejects it{{quote error}}"
    remedy: >-
      Sign the image with a key that the policy accepts, and mirror its signatures with it. Otherwise change the
      ClusterImagePolicy, the ImagePolicy or the MachineConfig for /etc/containers/policy.json that demands it.
  auth:
    message: "{{> cannot-pull}}: the registry refuses access{{quote error}}"
    remedy: >-
      Put valid credentials for {{registry}} in a pull secret in {{namespace}}, link it to the pod's service account or list
      it in imagePullSecrets, and delete the pod. For another project's image in the internal registry, grant
      system:image-puller there. Some registries answer this way for a repository that does not exist.
  missing:
    message: "{{> cannot-pull}}: the registry has no such image{{quote error}}"
    remedy: Correct the tag or digest, or push or mirror the image for the node's architecture.
  disk:
    message: "{{> cannot-pull}}: the node's disk is full."
    remedy: Free space in the node's container storage.
  unreachable:
    message: "{{> cannot-pull}}: the registry does not answer{{quote error}}"
    remedy: >-
      Check that the registry is up and that the nodes resolve its name, then allow it in the firewall or the proxy. A
      cluster with no way out needs the images mirrored, and an ImageDigestMirrorSet or ImageTagMirrorSet for them.
commands: ["oc debug node/{{node}} -- chroot /host crictl pull {{image}}"]
evidence: [cause, pod_count, images: image, error]
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/images/image_manager.go
*/
SELECT
  registry, namespace, pod, node, image, error, source_path, workload, cause AS variant, coalesce(cause, 'other') AS cause,
  count(DISTINCT (namespace, pod)) OVER (PARTITION BY registry, pull_failures.cause) AS pod_count,
  if(pod_age_minutes < $grace_minutes, 'info', 'warning') AS severity
FROM pull_failures
ORDER BY namespace, pod, container;

/*
title: A deleted object will not go away
severity: warning
needs:
  - [Pod, Namespace, PersistentVolume, PersistentVolumeClaim]
parameters:
  grace_minutes: 60
caused_by: [node-not-ready, stuck-terminating]
subject: $subject_kind/$namespace/$subject_name
message: >-
  {{object}} {{#if (gt rows 1)}}and {{minus rows 1}} more have{{else}}has{{/if}} been terminating {{forHowLong since}}
  {{#if finalizers}}, held by the {{plural finalizers "finalizer" "finalizers"}} {{finalizers}}
  {{else if (eq object.kind "Pod")}}, waiting for kubelet{{/if}}{{quote namespace_status}}
  {{#if all.holder}}{{plural all.holder "Pod" "Pods"}} {{all.holder}} still {{plural all.holder "uses" "use"}}
  it.{{/if}} {{#if claim}}It is still bound to {{claim}}.{{/if}}
why: >-
  A deleted object stays until a controller has removed each of its finalizers, and a pod until its kubelet confirms
  that it has stopped. Meanwhile its name cannot be used again, and its namespace cannot be deleted.
remedy: >-
  Start or reinstall the controller that owns {{or finalizers "it"}}, and it finishes the deletion. If it is gone for
  good, remove its finalizer from the object. That skips its clean-up, and can leave storage or cloud resources behind.
commands: ["oc edit {{object}}"]
variants:
  claim-in-use:
    remedy: >-
      Delete {{#if all.holder}}{{plural all.holder "pod" "pods"}} {{all.holder}} {{else}}the pods that mount the claim,
      finished ones too{{/if}}, or take the claim out of the workload, and the deletion finishes by itself. It cannot be
      called off, so first copy any data that is needed, or set the volume's persistentVolumeReclaimPolicy to Retain. Do
      not remove the finalizer: it keeps the volume from being deleted while in use.
    commands: []
  volume-bound:
    remedy: >-
      The volume goes when {{or claim "its claim"}} is deleted, and works until then. If its data is needed, set its
      persistentVolumeReclaimPolicy to Retain first. Do not remove the finalizer.
    commands: []
  kubelet:
    remedy: >-
      Bring back kubelet on {{or node "the pod's node"}}, or restart it there if it runs but cannot stop the pod. If the
      host is gone, delete the Node. Force the deletion only when the host is known to be off: otherwise the pod may go
      on writing to its volumes beside its replacement.
    commands: []
  discovery:
    remedy: >-
      Bring back the aggregated API that the message names, or delete its APIService if what served it was uninstalled.
      The namespace then goes by itself. Do not remove the namespace's finalizer: its objects would stay in etcd.
    commands: [oc get apiservices | grep False]
  content:
    remedy: >-
      Release the objects that remain in it: start or reinstall the operator that owns their finalizers or, if it is
      gone for good, remove the finalizers from those objects, which skips its clean-up. Do not remove the namespace's
      own finalizer: the objects would stay in etcd.
    commands:
      - >-
        oc get {{remaining_resource}} -n {{object.name}}
        -o custom-columns=NAME:.metadata.name,FINALIZERS:.metadata.finalizers
related: [$object, Pod/$namespace/$holder]
affects: [namespace]
symptom_of: [$object]
evidence: [finalizers]
references:
  - https://kubernetes.io/docs/concepts/overview/working-with-objects/finalizers/
*/
WITH deleted AS (
  SELECT
    object_id, api_group, kind, namespace, name, deleted_at AS since,
    list_sort(list_concat(body->>'$.metadata.finalizers[*]', body->>'$.spec.finalizers[*]')) AS finalizers
  FROM objects
  -- Machines have a rule of their own.
  WHERE deleted_at IS NOT NULL AND (api_group, kind) <> ('machine.openshift.io', 'Machine')
)
SELECT
  deleted.namespace, ref(kind, deleted.namespace, name) AS object, finalizers, since, known_captured_at,
  -- Objects of one kind in one namespace that wait for the same thing make one finding. Pods go by workload.
  coalesce(workload_kind, kind) AS subject_kind,
  coalesce(workload_name, first(name) OVER (
    PARTITION BY api_group, kind, deleted.namespace, finalizers, if(kind = 'Namespace', name, '') ORDER BY since, name
  )) AS subject_name,
  concat_ws(' ', kind, array_to_string(finalizers, ' ')) AS key,
  namespace_status, holder, claim, pods.node,
  nullif(regexp_extract(namespace_status, 'resources are remaining: ([\w.-]*\w)', 1), '') AS remaining_resource,
  CASE
    WHEN kind = 'Namespace' THEN if(contains(namespace_status, 'Discovery failed'), 'discovery', 'content')
    WHEN holder IS NOT NULL OR finalizers = ['kubernetes.io/pvc-protection'] THEN 'claim-in-use'
    WHEN claim IS NOT NULL THEN 'volume-bound'
    WHEN kind = 'Pod' AND finalizers = [] THEN 'kubelet'
  END AS variant
FROM deleted
JOIN capture_times USING (object_id)
LEFT JOIN pod_owners USING (object_id)
LEFT JOIN (SELECT object_id, node FROM pods) AS pods USING (object_id)
LEFT JOIN deletion_holds USING (object_id)
-- Not `is_recent`: a pod's deletionTimestamp is the end of its grace period, which can be days ahead.
WHERE (since >= known_captured_at - to_minutes($grace_minutes)) IS NOT TRUE
  -- Old revisions of the API servers' encryption configuration linger under this one on healthy clusters.
  AND finalizers <> ['encryption.apiserver.operator.openshift.io/deletion-protection']
ORDER BY since, object, api_group, holder;

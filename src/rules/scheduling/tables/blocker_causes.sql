-- One row is a kind of blocker: the scheduler's filter that finds it, with that filter's place in the running
-- order; a rough effort of removing it, to rank nodes by; and how to remove it, with {} for the culprit.
CREATE TABLE blocker_causes AS
FROM (VALUES
  ('cordon', 'NodeUnschedulable', 1, 1, 'uncordon the node'),
  ('cordon taint', 'TaintToleration', 3, 0, 'uncordon the node'),
  ('condition taint', 'TaintToleration', 3, 1, 'fix what gave the node the taint {}'),
  ('role taint', 'TaintToleration', 3, 10, 'tolerate the taint {}, if the pod belongs on the control plane'),
  ('taint', 'TaintToleration', 3, 5, 'tolerate the taint {}, or remove it'),
  ('selector', 'NodeAffinity', 4, 6, 'label the node {}, or drop that from the node selector'),
  ('affinity', 'NodeAffinity', 4, 6, 'relax the node affinity, which needs {}'),
  ('pinned', 'NodeAffinity', 4, 100, 'stop choosing nodes by name'),
  ('port', 'NodePorts', 5, 3, 'free host port {}, or use another'),
  ('resource', 'NodeResourcesFit', 6, 2, 'request {} less, or free that much on the node'),
  ('capacity', 'NodeResourcesFit', 6, 5, 'request {} less, or add a larger node'),
  ('pod count', 'NodeResourcesFit', 6, 2, 'move a pod off the node, or raise its maxPods'),
  ('exclusive pvc', 'VolumeRestrictions', 7, 3, 'stop pod {}, or use another PVC'),
  ('disk', 'VolumeRestrictions', 7, 3, 'stop the other pod that uses {}'),
  ('volume count', 'NodeVolumeLimits', 8, 3, 'move pods with volumes of {} off the node'),
  ('pvc', 'VolumeBinding', 9, 3, 'provide a usable, bound PVC {}'),
  ('volume affinity', 'VolumeBinding', 9, 20, 'move the data of PV {} to one that the node can reach'),
  ('provisioning', 'VolumeBinding', 9, 5, 'provide a PV for PVC {} that the node can reach'),
  ('volume zone', 'VolumeZone', 10, 20, 'move the data of PV {} to the zone of the node'),
  ('spread label', 'PodTopologySpread', 11, 4, 'give the node the label {}'),
  ('spread', 'PodTopologySpread', 11, 3, 'raise maxSkew to {}, or add capacity to the domains with fewer pods'),
  ('pod affinity', 'InterPodAffinity', 12, 3, 'run a pod with {} near the node, or make the affinity preferred'),
  ('anti-affinity', 'InterPodAffinity', 12, 3,
    'add a node where the anti-affinity to pod {} does not apply, or make that anti-affinity preferred'),
  ('existing anti-affinity', 'InterPodAffinity', 12, 3,
    'add a node where the anti-affinity of pod {} does not apply, or relax that anti-affinity')
) AS causes(cause, filter, position, effort, change);

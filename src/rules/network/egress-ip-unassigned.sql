/*
title: An egress IP is assigned to no node
severity: warning
needs: [Node]
applies:
  when: NOT collected('', 'Node', NULL) OR EXISTS (FROM objects WHERE kind = 'EgressIP')
  otherwise: The input holds no EgressIP.
subject: EgressIP/$name
message: >-
  EgressIP {{name}} has no node for {{unassigned}}.
  {{#if lacks_candidates}}No ready node has the label k8s.ovn.org/egress-assignable.{{/if}}
  {{#if error}}Its last warning{{quote error}}{{/if}}
why: >-
  With none of its addresses assigned, the selected pods leave the cluster from their node's address, which outside
  firewalls usually refuse.
remedy: >-
  Label a ready node in the same subnet as the address with k8s.ovn.org/egress-assignable="". Each address of one
  EgressIP needs a node of its own. If there are enough such nodes, allow TCP 9107 between nodes for the health check,
  and make sure that the address is free and, on a cloud, that the node has room for another.
commands:
  - oc get nodes -l k8s.ovn.org/egress-assignable -o wide
references:
  - https://github.com/ovn-org/ovn-kubernetes/blob/master/go-controller/pkg/clustermanager/egressip_controller.go
*/
SELECT
  egress.name,
  [ip FOR ip IN body->>'$.spec.egressIPs[*]' IF NOT list_contains(body->>'$.status.items[*].egressIP', ip)] AS unassigned,
  collected('', 'Node', NULL)
    AND NOT EXISTS (FROM nodes WHERE is_ready AND map_contains(labels, 'k8s.ovn.org/egress-assignable')) AS lacks_candidates,
  (
    SELECT arg_max(message, last_at) FROM events
    WHERE object_kind = 'EgressIP' AND object_name = egress.name AND type = 'Warning'
  ) AS error
FROM objects AS egress
JOIN capture_times USING (object_id)
WHERE kind = 'EgressIP' AND api_group = 'k8s.ovn.org' AND len(unassigned) > 0
  -- The count is compared too, since the status may spell an IPv6 address differently.
  AND len(body->>'$.status.items[*].egressIP') < len(body->>'$.spec.egressIPs[*]')
  AND created_at IS NOT NULL AND NOT is_recent(created_at, known_captured_at, 5);

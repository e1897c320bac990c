/*
title: A node rebooted outside an update
severity: info
needs: [Node, Event]
parameters:
  recent_minutes: 120
explains: [node-flapping, node-not-ready]
subject: node
message: >-
  Node {{node}} rebooted {{count reboots "time"}}, last at {{time rebooted_at}}, with no sign of a drain or an update
  before it.
why: >-
  The node's pods were stopped without warning. Unless someone did that on purpose, the host lost power, was reset by a
  watchdog or a health check, or its kernel crashed.
remedy: >-
  If the journal of the previous boot ends in an orderly shutdown, stop whatever asked for it, such as a health check or
  a script. If it just breaks off, look in the event log of the hypervisor or BMC for a power or hardware fault, and
  turn on kdump to catch a kernel crash.
commands: ["{{> on-node}} journalctl --boot=-1 --lines=50"]
evidence: [reboots]
references: [https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/nodestatus/setters.go]
*/
SELECT
  object_name AS node, count(DISTINCT message) AS reboots, max(last_at) AS rebooted_at, min(last_at) AS since,
  if(reboots > 2, 'warning', 'info') AS severity,
  needs_ssh(object_name) AS needs_ssh
FROM events AS boot
JOIN capture_times USING (object_id)
WHERE object_kind = 'Node' AND reason = 'Rebooted' AND is_recent(last_at, captured_at, $recent_minutes)
  AND NOT EXISTS (
    FROM events AS plan
    WHERE plan.object_name = boot.object_name AND plan.reason IN ('Reboot', 'Drain', 'Cordon', 'NodeNotSchedulable')
      AND plan.first_at <= boot.last_at AND plan.last_at > boot.last_at - INTERVAL 1 HOUR
  )
GROUP BY object_name;

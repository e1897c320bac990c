apiVersion: v1
kind: EventList
items:
- metadata:
    name: invoicer-7b6d5f9c4-w5j8d.18c4f2a7d1e09b36
    namespace: billing
  involvedObject: {kind: Pod, namespace: billing, name: invoicer-7b6d5f9c4-w5j8d}
  type: Warning
  reason: BackOff
  message: Back-off restarting failed container invoicer
  count: 236
  firstTimestamp: "2026-11-17T09:05:12Z"
  lastTimestamp: "2026-11-17T09:57:05Z"

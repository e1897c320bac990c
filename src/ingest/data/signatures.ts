import type { LogOrigin } from './log-paths.js';

/** Log lines that are worth counting. docs/signals.md says how to add one. */
export interface Signature {
  name: string;
  /** The containers whose logs are searched. No other current log is ever opened. */
  logs: { namespace: RegExp; container: RegExp };
  /** A line counts, once, if it holds any of these exactly. */
  texts: string[];
}

const ETCD = { namespace: /^(openshift-etcd|kube-system)$/, container: /^etcd(-member)?$/ };

/** Where etcd has two wordings, the second is from before its logs were JSON. */
const SIGNATURES: Signature[] = [
  { name: 'etcd-slow-sync', logs: ETCD, texts: ['slow fdatasync', 'wal: sync duration of'] },
  { name: 'etcd-late-heartbeat', logs: ETCD, texts: ['failed to send out heartbeat'] },
  { name: 'etcd-slow-apply', logs: ETCD, texts: ['apply request took too long', 'took too long ('] },
  { name: 'etcd-new-leader', logs: ETCD, texts: [' elected leader ', ' changed leader from '] },
  { name: 'etcd-start', logs: ETCD, texts: ['starting an etcd server', 'etcdmain: etcd Version'] },
];

export function signaturesFor({ namespace, container }: LogOrigin): Signature[] {
  return SIGNATURES.filter(({ logs }) => logs.namespace.test(namespace) && logs.container.test(container));
}

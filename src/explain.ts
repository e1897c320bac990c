import { type LoadOptions, withCluster } from './analyze.js';
import { InputError } from './model/errors.js';
import type { Problem } from './model/result.js';

export interface Blocker {
  /** The scheduler's plugin, such as `TaintToleration`. */
  filter: string;
  detail: string;
}

export interface Explanation {
  namespace: string;
  pod: string;
  /** `fits` needs every node and pod of the cluster. With less, a pod that nothing is seen to block is `unknown`. */
  verdict: 'blocked' | 'fits' | 'unknown' | 'gated' | 'terminating' | 'finished' | 'scheduled';
  summary: string;
  notes: string[];
  /** What the real scheduler last recorded. */
  schedulerMessage: string | null;
  /** What rules out every node. */
  blockers: Blocker[];
  /** The nearest to taking the pod comes first. */
  nodes: { name: string; blockers: Blocker[] }[];
  smallestChange: string | null;
  /** What could not be read from the dump. */
  problems: Problem[];
}

/**
 * Says what keeps a pod, named as `namespace/name`, off each node.
 *
 * @throws InputError when the inputs do not hold the pod.
 */
export async function explain(
  inputs: string | readonly string[],
  pod: string,
  options: Omit<LoadOptions, 'db'> = {},
): Promise<Explanation> {
  const [, namespace, name] = /^([^/]+)\/([^/]+)$/.exec(pod) ?? [];
  if (!namespace || !name) throw new InputError(`name the pod as NAMESPACE/POD, not "${pod}"`);
  return withCluster([inputs].flat(), options, async (db, { problems }) => {
    const [found] = await db.select<Omit<Explanation, 'problems'>>('FROM pod_explanation($namespace, $name)', {
      namespace,
      name,
    });
    if (found) return { ...found, problems };
    const damage = problems.length > 0 ? ', but some of its files could not be read' : '';
    throw new InputError(`the input holds no pod ${pod}${damage}`);
  });
}

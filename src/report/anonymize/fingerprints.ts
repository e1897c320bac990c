import { createHmac } from 'node:crypto';
import type { Result } from '../../model/result.js';

/**
 * A fingerprint is a plain hash of a rule and a name, so it would confirm a guess at a node's name. Its alias is keyed
 * with what the report no longer shows, and is the same for every dump of the cluster.
 */
export function fingerprintAliases({ cluster, inventory }: Result): (fingerprint: string) => string {
  const key = cluster.id ?? cluster.domain ?? inventory.nodes.map(({ name }) => name).join();
  return (fingerprint) => createHmac('sha256', key).update(fingerprint).digest('hex').slice(0, 16);
}

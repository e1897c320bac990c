import type { Json } from '../../model/result.js';
import { isRecord, type JsonRecord } from '../../common/json.js';
import type { FilePattern, Layout } from './layout.js';

/** Early releases have `kubernetes` in place of the API group and version. */
const RESOURCE = String.raw`(v1|kubernetes|(?<group>[^/]+)/v\d[^/]*)/(?<plural>[^/]+)\.yaml`;

const list = (scope: string): FilePattern => ({
  path: new RegExp(`yamls/${scope}/${RESOURCE}`),
  extent: 'list',
  reshape: (record) => restored(record, '') as JsonRecord,
});

/**
 * What rancher/support-bundle-kit writes for Rancher, Harvester and Longhorn. It leaves no file for a kind with no
 * objects, but none for a kind that it was told to leave out either, so a missing file proves nothing.
 */
export const rancher: Layout = {
  name: 'rancher-bundle',
  markers: [/yamls\/(cluster|namespaced)\/.+/],
  // The files of each host, packed or unpacked.
  skip: /nodes\/[^/]+(\.zip\/.+|\/(configs|hostinfos|logs|scc)\/.+)/,
  files: [list('cluster'), list('namespaced/(?<namespace>[^/]+)')],
  otherFiles: 'foreign',
  notes: /metadata\.yaml/,
  describe({ notes }) {
    const field = (name: string): string | undefined =>
      new RegExp(`^${name}: *["']?([^\\s"']+)`, 'im').exec(notes.get('metadata.yaml') ?? '')?.[1];
    const created = new Date(field('bundleCreatedAt') ?? Number.NaN).toJSON() as string | null;
    return { facts: { kubernetes_version: field('kubernetesVersion'), captured_at: created ?? undefined } };
  },
};

/** The kit writes the word "null" in place of every empty string, and of most nulls. */
function restored(value: Json, key: string): Json {
  if (value === 'null') return /(Time|Timestamp|At)$/.test(key) ? null : '';
  if (Array.isArray(value)) return value.map((item) => restored(item, ''));
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, child]) => [name, restored(child, name)]));
}

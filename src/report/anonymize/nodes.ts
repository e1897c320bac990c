import type { Json, ObjectRef, Result } from '../../model/result.js';
import { subjectsOf } from '../findings.js';
import { isRecord, rewrite } from '../rewrite.js';

const NODE_FIELD = /(?:^|_)(?:nodes?|node_?names?|host_?names?)$/i;

/** The last three are from etcd's log: its own name, and the keys under which Nodes and their Leases are stored. */
const NODE_WORD = /nodes?(?:_?name)?|hostname|local-member-name|minions|kube-node-lease/;

/** Only a name with a digit, as in prose any word may follow. */
const NODE_NAME = /(?=[a-z.-]{1,100}\d)[a-z][a-z\d.-]{0,251}[a-z\d]/;

/** `node/x`, `nodes/x.yaml`, `on node "x"`, `nodeName=x`, `"node":"x"` */
const NODE_IN_TEXT = new RegExp(
  String.raw`(?<![\w-])(?:${NODE_WORD.source})(?:[/ =]|\\?"?: ?)\\?["']?(${NODE_NAME.source})`,
  'gi',
);

/** The control plane's pods are named after their node. */
const STATIC_POD = new RegExp(
  '^(?:kube-system|openshift-(?:etcd|kube-[a-z-]+|machine-config-operator))/' +
    '(?:etcd|(?:openshift-)?kube-(?:apiserver|controller-manager|scheduler|rbac-proxy-crio)|' +
    '(?:installer|revision-pruner)-\\d+(?:-retry-\\d+)?)-(?:guard-)?(?!operator-|quorum-|guard-)(.+)',
);

/** The name of every node that a result tells of. A partial dump has no Nodes, and yet its pods say where they run. */
export function nodeNames(result: Result): string[] {
  const names = new Set(result.inventory.nodes.map(({ name }) => name));
  const inText = (text: string): string => {
    for (const [, name = ''] of text.matchAll(NODE_IN_TEXT)) names.add(name.replace(/\.(?:ya?ml|json)$/, ''));
    return text;
  };
  const inObject = ({ kind, namespace, name }: ObjectRef): void => {
    const node = kind === 'Node' ? name : kind === 'Pod' && STATIC_POD.exec(`${namespace}/${name}`)?.[1];
    // OpenShift's settings for all nodes are an object of the kind Node too.
    if (node && node !== 'cluster') names.add(node);
  };
  const inEvidence = (value: Json, field = ''): Json => {
    if (Array.isArray(value)) for (const item of value) inEvidence(item, field);
    else if (isRecord(value)) {
      const isNode = NODE_FIELD.test(field) || value.kind === 'Node';
      for (const [key, item] of Object.entries(value)) inEvidence(item, isNode && key === 'name' ? 'node' : key);
    } else if (typeof value === 'string') {
      if (NODE_FIELD.test(field) && /^[a-z\d][a-z\d.-]+$/.test(value)) names.add(value);
      inText(value);
    }
    return value;
  };

  subjectsOf(result).forEach(inObject);
  for (const { related } of result.findings) related.forEach(inObject);
  rewrite(result, { text: inText, evidence: inEvidence });
  return [...names].filter(Boolean);
}

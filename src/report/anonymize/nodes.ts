import type { Json, ObjectRef, Result } from '../../model/result.js';
import { subjectsOf } from '../findings.js';
import { isRecord } from '../../common/json.js';
import { rewrite } from '../rewrite.js';

const NODE_FIELD = /(?:^|_)(?:nodes?|node_?names?|host_?names?)$/i;

/** The last three are from etcd's log: its own name, and the keys under which Nodes and their Leases are stored. */
const NODE_WORD = /nodes?(?:_?name)?|hostname|local-member-name|minions|kube-node-lease/;

/** Only a name with a digit, as in prose any word may follow. */
const NODE_NAME = /(?=[a-z.-]{1,100}\d)[a-z][a-z\d.-]{0,251}[a-z\d]/;

const nodeAfter = (separator: string): RegExp =>
  new RegExp(String.raw`(?<![\w-]|/system/)(?:${NODE_WORD.source})(?:${separator})\\?["']?(${NODE_NAME.source})`, 'gi');

/** `node/x`, `nodes/x.yaml`, `on node "x"`, `nodeName=x`, `"node":"x"`: how the cluster writes, and a rule does not. */
const QUOTED_NODE = nodeAfter(String.raw`[/=]|\\?"?: ?| (?=\\?["'])`);

/** Those, and `node x`. */
const NODE_IN_TEXT = nodeAfter(String.raw`[/= ]|\\?"?: ?`);

/** The control plane's pods are named after their node. */
const STATIC_POD = new RegExp(
  '^(?:kube-system|openshift-(?:etcd|kube-[a-z-]+|machine-config-operator))/' +
    '(?:etcd|(?:openshift-)?kube-(?:apiserver|controller-manager|scheduler|rbac-proxy-crio)|' +
    '(?:installer|revision-pruner)-\\d+(?:-retry-\\d+)?)-(?:guard-)?(?!operator-|quorum-|guard-)(.+)',
);

/** The nodes that a result lists, and those that only a rule's objects, its evidence or a quoted line tell of. */
export function nodeNames(result: Result): string[] {
  const { nodes, nodeNames: listed } = result.inventory;
  const names = new Set([...nodes.map(({ name }) => name), ...(listed ?? [])]);
  const inText = (text: string, pattern = NODE_IN_TEXT): string => {
    for (const [, name = ''] of text.matchAll(pattern)) names.add(name.replace(/\.(?:ya?ml|json)$/, ''));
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
  for (const { message } of result.timeline) inText(message);
  // A stored result without the list may name a node nowhere but in a rule's sentence.
  rewrite(result, { text: (text) => inText(text, listed ? QUOTED_NODE : NODE_IN_TEXT), evidence: inEvidence });
  return [...names].filter(Boolean);
}

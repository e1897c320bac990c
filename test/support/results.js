/** Builders for results, for tests of what is drawn from one. */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { projectPath } from './cli.js';
import { CAPTURED_AT } from './objects.js';

export const CLUSTER_ID = '3f2b8c1e-7a4d-4e0b-9c55-0d6e1f7a8b92';

/** `id` is `namespace/name`, or a bare name. */
export function ref(kind, id) {
  const [name, namespace = null] = id.split('/').reverse();
  return { kind, namespace, name };
}

export function finding(fields = {}) {
  const { rule = 'crash-loop', subject = ref('Deployment', 'shop/cart') } = fields;
  return {
    rule,
    area: 'workloads',
    severity: 'warning',
    message: `${subject.name} keeps crashing.`,
    fingerprint: createHash('sha256')
      .update(JSON.stringify([rule, subject]))
      .digest('hex')
      .slice(0, 16),
    subject,
    related: [],
    evidence: {},
    source: { path: 'namespaces/shop/apps/deployments.yaml' },
    remedy: 'Read its log.',
    commands: [],
    ...fields,
  };
}

export const outcome = (id, status, fields) => ({ id, area: 'workloads', title: `Title of ${id}`, status, ...fields });

export function nodeSummary(name, addresses = []) {
  const cpuMillicores = { allocatable: 4000, requested: 1000 };
  const memoryBytes = { allocatable: 2 ** 34, requested: null };
  return { name, roles: ['worker'], ready: true, kubeletVersion: 'v1.33.1', addresses, cpuMillicores, memoryBytes };
}

/** Unless `rules` says otherwise, the rules of the findings have failed and there are no others. */
export function result({ cluster, input, upgrade, nodes = [], findings = [], ...fields } = {}) {
  return {
    schemaVersion: 1,
    tool: { name: 'gatherlens', version: '0.0.0' },
    cluster: {
      id: CLUSTER_ID,
      distribution: 'openshift',
      version: '4.20.0',
      kubernetesVersion: '1.33.1',
      platform: 'AWS',
      domain: null,
      capturedAt: CAPTURED_AT,
      ...cluster,
    },
    input: { complete: true, problems: [], layouts: ['must-gather'], ...input },
    upgrade: { targetVersion: '4.21', verdict: 'ready', blockers: [], risks: [], unchecked: [], ...upgrade },
    rules: [...new Set(findings.map(({ rule }) => rule))].map((id) => outcome(id, 'failed')),
    findings,
    timeline: [],
    inventory: { counts: [{ kind: 'Node', count: nodes.length }], nodes },
    ...fields,
  };
}

/** A result with `text` in every place that a dump, a waiver or a user's rule can fill. */
export function resultFullOf(text) {
  const subject = { kind: text, namespace: text, name: text };
  const cause = finding({
    subject,
    area: 'selinux',
    message: text,
    related: [subject],
    source: { path: text },
    remedy: text,
    commands: [text],
    since: CAPTURED_AT,
    evidence: {
      [text]: text,
      log: [text, text],
      table: [{ [text]: text, other: [text] }],
      pods: ['a', 'b'].map((side) => ({ namespace: text, name: text, node: text, label: text + side, policy: text })),
      pod_count: 2,
      blockers: [{ node: text, filter: text, detail: text }],
      node_count: 1,
    },
  });
  const earlier = { rule: 'gone', severity: 'info', message: text, fingerprint: 'a'.repeat(16), subject };
  return result({
    cluster: { id: text, version: text, kubernetesVersion: text, platform: text, domain: text },
    input: { complete: false, problems: [{ path: text, message: text }] },
    findings: [
      cause,
      finding({ rule: 'effect', subject, message: text, causedBy: cause.fingerprint }),
      finding({ rule: 'accepted', subject, message: text, waived: { reason: text } }),
    ],
    rules: [
      outcome(cause.rule, 'failed', { title: text, why: text, reason: text, collect: text }),
      outcome('lacking', 'not_evaluated', { title: text, reason: text, collect: text }),
      outcome('broken', 'error', { reason: text }),
    ],
    timeline: [{ at: CAPTURED_AT, category: 'events', subject, message: text }],
    nodes: [{ ...nodeSummary(text), roles: [text], kubeletVersion: text }],
    baseline: { capturedAt: null, fixed: [earlier], unverified: [earlier] },
  });
}

/** A fleet that fills every section of its report, with `text` wherever a dump or a user's rule can put it. */
export function fleetFullOf(text) {
  const tallies = [
    { affected: 1, evaluated: 2, notEvaluated: 1, notApplicable: 1 },
    { affected: 0, evaluated: 4, notEvaluated: 0, notApplicable: 0 },
    { affected: 0, evaluated: 0, notEvaluated: 4, notApplicable: 0 },
    { affected: 0, evaluated: 0, notEvaluated: 0, notApplicable: 4 },
  ];
  const release = { distribution: 'openshift', release: '4.20' };
  const cluster = {
    id: text,
    input: text,
    result: 'results/result.json',
    isLatest: true,
    isComplete: false,
    distribution: 'openshift',
    version: text,
    platform: text,
    verdict: 'blocked',
    findings: { critical: 1, warning: 0, info: 0 },
    firstProblem: { path: text, message: text },
    problems: 3,
  };
  const counted = (total, sql = text) => ({ total, sql });
  const list = (total, sql) => ({ ...counted(total, sql), first: total > 0 ? [cluster] : [] });
  return {
    totals: { captures: 5, clusters: 4, unidentified: 1, failedInputs: 2, earliest: CAPTURED_AT, latest: CAPTURED_AT },
    critical: list(1),
    worst: list(2),
    verdicts: { blocked: list(1), at_risk: list(1), ready: list(1), unknown: list(1) },
    upgrades: [{ ...release, target: '4.21', verdicts: { blocked: 1, at_risk: 1, ready: 1, unknown: 1 } }],
    prerequisites: [{ ...release, id: text, title: text, unmet: list(2), unknown: list(1), met: 0 }],
    metPrerequisites: counted(1),
    risks: [{ name: text, url: text, applies: list(2), unknown: list(1), clear: 0 }],
    clearedRisks: counted(1),
    risksEvaluated: 3,
    risksSkipped: { ...counted(1), reasons: [{ text, clusters: 1 }] },
    rules: tallies.map((tally, index) => ({
      id: `rule-${index}`,
      area: 'workloads',
      title: text,
      severity: tally.affected > 0 ? 'critical' : null,
      severities: { critical: tally.affected, warning: 0, info: 0 },
      tally,
      affected: list(tally.affected, `FROM findings WHERE rule = 'rule-${index}'`),
      unevaluated: counted(tally.notEvaluated),
      reason: tally.notEvaluated > 0 ? { text, clusters: 1 } : null,
      versions: { groups: [{ ...release, tally }], sql: text },
      platforms: { groups: [{ platform: text, tally }], sql: text },
    })),
    partlyRead: list(2),
    problems: counted(4),
    failures: { ...counted(2), first: [{ input: text, clusterId: text, kind: 'unusable', message: text }] },
    leftOut: counted(11),
    errors: [{ rule: 'rule-2', captures: counted(4), reason: text, reasons: 2 }],
  };
}

/** How a result departs from the published schema. That admits unknown fields; here they are faults. */
export function schemaErrors(value) {
  const close = (_, part) => (part?.properties ? { ...part, additionalProperties: false } : part);
  const schema = JSON.parse(readFileSync(projectPath('schema/result.schema.json'), 'utf8'), close);
  const validate = new Ajv({ allErrors: true, allowUnionTypes: true }).compile(schema);
  validate(value);
  return (validate.errors ?? []).map(({ instancePath, message }) => `${instancePath} ${message}`);
}

/** The table that says of each part of the cluster whether it is well. */
import { groupBy } from '../../common/group-by.js';
import { abridge, count, number, size } from '../../common/wording.js';
import type { Component, ComponentId, Figure, Result } from '../../model/result.js';
import type { Tone } from '../labels.js';
import type { Counter, Phrase } from './counts.js';

export interface ComponentView {
  id: ComponentId;
  name: string;
  state: Component['state'];
  word: string;
  tone: Tone;
  figures: string;
  /** `3 findings` */
  findings: Phrase | undefined;
  /** Says so if some of its checks did not run. */
  coverage: string | undefined;
  /** No figure but the conditions of its cluster operators speaks for it. */
  isOnlyReported: boolean;
}

const NAMES: Record<ComponentId, string> = {
  'control-plane': 'Control plane',
  etcd: 'etcd',
  nodes: 'Nodes',
  network: 'Network',
  ingress: 'Ingress and console',
  authentication: 'Authentication',
  storage: 'Storage',
  monitoring: 'Monitoring',
  operators: 'Operators',
  workloads: 'User workloads',
};

const STATES: Record<Component['state'], { word: string; tone: Tone }> = {
  faulty: { word: 'Faulty', tone: 'warning' },
  not_ready: { word: 'Not all ready', tone: 'info' },
  healthy: { word: 'Healthy', tone: 'good' },
  not_seen: { word: 'Not seen', tone: 'unknown' },
};

const outOf =
  (noun: string, state: string) =>
  ({ value, total }: Figure): string =>
    `${number(value)} of ${count(total ?? 0, noun)} ${state}`;

const reaches =
  (route: string) =>
  ({ value }: Figure): string =>
    `the ${route} ${value > 0 ? 'answers' : 'does not answer'} from inside the cluster`;

/** For each figure of `component_figures`. */
const WORDS: Record<string, (figure: Figure) => string> = {
  api_servers_ready: outOf('API server', 'ready'),
  etcd_endpoints_healthy: outOf('endpoint', 'healthy'),
  etcd_slowest_answer_ms: ({ value }) => `slowest health check ${number(value)} ms`,
  etcd_database_bytes: ({ value }) => `database ${size(value)}`,
  nodes_ready: outOf('node', 'ready'),
  nodes_under_pressure: ({ value }) => `${value > 0 ? number(value) : 'none'} short of memory, disk or PIDs`,
  connectivity_checks_passing: outOf('connectivity check', 'passing'),
  dns_pods_ready: outOf('DNS pod', 'ready'),
  console_route_answers: reaches("console's route"),
  routers_ready: outOf('router', 'ready'),
  login_route_answers: reaches('login route'),
  oauth_servers_ready: outOf('OAuth server', 'ready'),
  claims_bound: outOf('collected PVC', 'bound'),
  prometheus_pods_ready: outOf('Prometheus pod', 'ready'),
  critical_alerts: ({ value }) => `${value > 0 ? count(value, 'critical alert') : 'no critical alert'} firing`,
  operators_healthy: outOf('cluster operator', 'healthy'),
  workloads_ready: outOf('workload', 'ready'),
};

const UNDER_WAY: Record<string, string> = {
  installation_under_way: 'The installation was still under way at the time.',
  upgrade_under_way: 'An upgrade to this version was still under way at the time.',
};

const DAY_MS = 86_400_000;

/** Says so if the cluster is in the middle of an installation, an upgrade or a pool's rollout. */
export function workUnderWay(result: Result): string | undefined {
  const figures = (result.components ?? []).flatMap((component) => component.figures);
  return figures.flatMap(({ name }) => UNDER_WAY[name] ?? [])[0] ?? rolloutUnderWay(result);
}

/** The ClusterVersion calls an upgrade complete while the workers still update. */
function rolloutUnderWay({ findings, timeline, cluster }: Result): string | undefined {
  const rollouts = findings.filter(({ rule, evidence }) => rule === 'pool-stalled' && !evidence.is_paused);
  if (rollouts.length === 0) return undefined;
  const pools = `pool${rollouts.length > 1 ? 's' : ''} ${abridge(rollouts.map(({ subject }) => subject.name))}`;
  // The first two entries may be the start and the end of the installation.
  const upgrade = timeline
    .filter(({ category }) => category === 'upgrade')
    .slice(2)
    .at(-1);
  return Date.parse(cluster.capturedAt ?? '') - Date.parse(upgrade?.at ?? '') < DAY_MS
    ? `The control plane had just been upgraded, and the update of the nodes of ${pools} was still under way.`
    : `An update of the nodes of ${pools} was under way at the time.`;
}

export function componentsView({ components = [], findings }: Result, counted: Counter): ComponentView[] {
  return components.map((component) => {
    const { id, state, checks } = component;
    const own = findings.filter((finding) => finding.components?.includes(id));
    const { word, tone } = STATES[state];
    return {
      id,
      name: NAMES[id],
      state,
      word,
      tone: own.some(({ severity }) => severity === 'critical') ? 'critical' : tone,
      figures: figuresToShow(component)
        .flatMap((figure) => WORDS[figure.name]?.(figure) ?? [])
        .join(', '),
      findings: own.length > 0 ? counted(count(own.length, 'finding'), own) : undefined,
      isOnlyReported:
        id !== 'operators' &&
        component.figures.every(({ name, total }) => total === null || name === 'operators_healthy'),
      coverage: checks.ran < checks.total ? `${number(checks.ran)} of ${count(checks.total, 'check')} ran` : undefined,
    };
  });
}

/**
 * That a component's own operators are healthy is worth saying only where there is no better figure. Beside a count
 * that shows a fault, those that do not would only confuse, and may be stale.
 */
function figuresToShow({ id, state, figures }: Component): Figure[] {
  const short = figures.filter(({ value, total }) => total !== null && value < total);
  if (state === 'faulty' && short.length > 0) return short;
  const others = figures.filter((figure) => figure.name !== 'operators_healthy' || short.includes(figure));
  return id === 'operators' || others.every(({ total }) => total === null) ? figures : others;
}

/** With no "and" before the last, as one name has that word in it. */
export function componentNames(components: ComponentView[]): string {
  return components.map(({ name }) => name.toLowerCase()).join(', ');
}

/** A line for each state, for where the table would take too much room. */
export function componentsByState(components: ComponentView[]): { word: string; names: string }[] {
  const byWord = groupBy(components, ({ word }) => word);
  return Object.values(STATES).flatMap(({ word }) => {
    const own = byWord.get(word);
    return own ? { word, names: componentNames(own) } : [];
  });
}

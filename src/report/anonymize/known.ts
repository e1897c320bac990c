/** Replaces the names and addresses that a result says are the cluster's own, in each of their spellings. */
import { isIP } from 'node:net';
import type { Result } from '../../model/result.js';
import { subjectsOf } from '../findings.js';
import type { Aliases } from './aliases.js';
import { nodeNames } from './nodes.js';
import { ESCAPE, INSTALLER_SUFFIX, isPublicDomain } from './patterns.js';

/** A name this long turns up inside a longer word only where it is meant. */
const DISTINCTIVE_LENGTH = 12;

/** The installer cuts a cluster's name to this length before it adds a random suffix. */
const INFRASTRUCTURE_STEM_LENGTH = 21;

export function knownNames(result: Result, aliases: Aliases): (text: string) => string {
  const spellings = spellingsOf(result, aliases);
  const longestFirst = [...spellings.keys()].sort((a, b) => b.length - a.length);
  const stem = clusterName(result)?.slice(0, INFRASTRUCTURE_STEM_LENGTH).replace(/-$/, '');
  const infrastructure = stem ? [`(?<![a-z\\d])${literal(stem)}-${INSTALLER_SUFFIX}(?![a-z\\d])`] : [];
  const withSuffix = (spelling: string): boolean => spelling.length > (stem?.length ?? 0) + 5;
  const pattern = [
    ...longestFirst.filter(withSuffix).map(bounded),
    ...infrastructure,
    ...longestFirst.filter((spelling) => !withSuffix(spelling)).map(bounded),
  ].join('|');
  if (!pattern) return (text) => text;
  const names = new RegExp(pattern, 'gi');
  return (text) => text.replace(names, (name) => spellings.get(name.toLowerCase()) ?? aliases.of('INFRA', name));
}

/** From each spelling, in lower case, to its alias. */
function spellingsOf(result: Result, aliases: Aliases): Map<string, string> {
  const spellings = new Map<string, string>();
  const add = (alias: string, ...texts: string[]): void => {
    for (const text of texts) if (text && !spellings.has(text.toLowerCase())) spellings.set(text.toLowerCase(), alias);
  };
  const addDomain = (domain: string): void => {
    if (domain.includes('.') && !isPublicDomain(domain)) add(aliases.of('DOMAIN', domain), domain, dashed(domain));
  };
  const addHost = (kind: 'NODE' | 'HOST', host: string): void => {
    if (spellings.has(host.toLowerCase())) return;
    if (isIP(host)) return add(aliases.of(kind === 'NODE' ? kind : 'IP', host), host, dashed(host));
    const [short = ''] = host.split('.');
    add((kind === 'HOST' && spellings.get(short)) || aliases.of(kind, host), host, short, dashed(host));
    addDomain(parentOf(host));
  };

  const { id, domain } = result.cluster;
  if (id) add(aliases.of('CLUSTER', id), id, id.replaceAll('-', ''));
  if (domain) {
    add(aliases.of('DOMAIN', domain), domain, dashed(domain));
    if (!isIP(domain)) addDomain(parentOf(domain));
  }
  const nodes = nodeNames(result);
  for (const name of nodes) addHost('NODE', name);
  for (const address of result.inventory.nodes.flatMap(({ addresses }) => addresses)) {
    // Some collectors have replaced the address with a mark such as ***HIDDEN***.
    if (/^[\w.:-]+$/.test(address)) addHost('HOST', address);
  }
  for (const name of nodes) {
    const [, infrastructure] = new RegExp(`^(.+-${INSTALLER_SUFFIX})-(?:master|worker|infra)\\b`).exec(name) ?? [];
    if (infrastructure) add(aliases.of('INFRA', infrastructure), infrastructure);
  }
  // A cluster named with a plain word, such as `prod` or `openshift`, shares it with too much else.
  const name = clusterName(result);
  if (name && /[\d-]/.test(name)) add(aliases.of('CLUSTER', name), name);
  for (const { kind, name } of subjectsOf(result)) {
    // With its group known, a CRD keeps the first part of its name.
    if (kind === 'CustomResourceDefinition') addDomain(parentOf(name));
    const host = kind === 'Registry' && privateHostOf(name);
    if (host && !spellings.has(host)) add(aliases.of('HOST', host), host);
  }
  return spellings;
}

/** A host of one word, such as `registry`, is told from that word by its port. */
function privateHostOf(registry: string): string | undefined {
  const host = registry.toLowerCase().replace(/:\d+$/, '');
  if (host === 'localhost' || isIP(host) || isPublicDomain(host)) return undefined;
  return host.includes('.') ? host : registry.toLowerCase();
}

function clusterName({ cluster: { domain } }: Result): string | undefined {
  return domain && !isIP(domain) ? domain.split('.')[0] : undefined;
}

const parentOf = (host: string): string => host.split('.').slice(1).join('.');
const dashed = (text: string): string => text.replace(/[.:]/g, '-');
const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** `worker-1` is not in `worker-10`, nor `10.0.0.1` in `110.0.0.1`. An escape such as `\n` or `%2F` may come before. */
function bounded(spelling: string): string {
  const distinctive = spelling.length >= DISTINCTIVE_LENGTH;
  const edge = (character: string): string => (/\d/.test(character) ? '\\d' : distinctive ? '' : '[a-z\\d]');
  const [before, after] = [edge(spelling.slice(0, 1)), edge(spelling.slice(-1))];
  const start = before && `(?<!${before}(?<!${ESCAPE.source}))`;
  return `${start}${literal(spelling)}${after && `(?!${after})`}`;
}

/** Where a cluster stands in the update graph, and where it is bound. */
import type { Database } from '../db/database.js';
import { at, listAt, textAt } from '../common/json.js';
import type { Cluster, Json } from '../model/result.js';
import { conditionOf, type OwnRisk, offeredUpdates } from './own-verdicts.js';
import { isRelease, splitArchitecture } from './releases.js';
import { sqlOf } from './sql.js';

export interface State {
  isOpenShift: boolean;
  /** The release that it runs, or is on its way to. */
  release: string | undefined;
  /** As the update service names it. */
  architecture: string | undefined;
  /** `stable`, `fast`, `eus` or `candidate` */
  channelGroup: string;
  targetMinor: string;
  /** When the user named one. */
  targetRelease: string | undefined;
  /** The minor releases that it must pass through. */
  minorsBetween: string[];
  offered: Map<string, OwnRisk[]>;
  /** `acceptedRisks` is the cluster's sentence about what the administrator overrode. */
  lastUpdate: { from: string; to: string; acceptedRisks: string } | undefined;
}

interface Row extends Pick<Cluster, 'distribution' | 'version'>, Pick<State, 'targetMinor'> {
  asked: string | null;
  minorsBetween: string[] | null;
  nodeArchitecture: string | null;
  clusterVersion: Json;
}

export async function readState(db: Database): Promise<State> {
  const [row] = await db.select<Row>(sqlOf('state'));
  if (!row) throw new Error('the cluster table is empty');
  const { clusterVersion, targetMinor } = row;
  const status = at(clusterVersion, 'status');
  // The message of this condition is where a cluster with no Node objects names its architecture.
  const loaded = /architecture="(\w+)"/.exec(textAt(conditionOf(status, 'ReleaseAccepted'), 'message') ?? '')?.[1];
  const [last, before] = listAt(status, 'history');
  const [from, to] = [releaseIn(textAt(before, 'version')), releaseIn(textAt(last, 'version'))];
  const channel = textAt(clusterVersion, 'spec', 'channel') ?? '';
  return {
    isOpenShift: row.distribution === 'openshift',
    release: releaseIn(row.version),
    architecture: (textAt(status, 'desired', 'architecture') ?? loaded ?? row.nodeArchitecture)?.toLowerCase(),
    channelGroup: /^(fast|eus|candidate)-/.exec(channel)?.[1] ?? 'stable',
    targetMinor,
    targetRelease: row.asked?.startsWith(`${targetMinor}.`) ? releaseIn(row.asked) : undefined,
    minorsBetween: [...new Set(row.minorsBetween)].filter((minor) => minor !== targetMinor),
    offered: offeredUpdates(clusterVersion),
    lastUpdate:
      from && to && from !== to ? { from, to, acceptedRisks: textAt(last, 'acceptedRisks') ?? '' } : undefined,
  };
}

function releaseIn(text: string | null | undefined): string | undefined {
  return text && isRelease(text) ? splitArchitecture(text).release : undefined;
}

/** The declared risks of a cluster's way to its target. docs/upgrade-risks.md explains them. */
import type { Database } from '../db/database.js';
import type { DeclaredRisks, KnownRisk, RiskCheck } from '../model/risks.js';
import type { GraphData } from './graph-data.js';
import { isRiskFree, NoPath, PathFinder } from './path.js';
import { isNewer, minorOf } from './releases.js';
import { readState, type State } from './state.js';
import { inOrder, type JudgedUpdate, Updates } from './updates.js';

/** Nothing for a cluster that is not OpenShift, or with no graph data, no offered update and no exact target. */
export async function checkRisks(db: Database, graph: GraphData | undefined): Promise<DeclaredRisks> {
  const state = await readState(db);
  const { release, offered, targetMinor, targetRelease } = state;
  const isOffered = [...offered.keys()].some((each) => minorOf(each) === targetMinor);
  if (!state.isOpenShift || !(graph || isOffered || targetRelease)) return {};

  const updates = new Updates(db, state, graph);
  const finder = new PathFinder(state, graph, updates);
  const lastUpdate = graph && (await risksOfLastUpdate(state, updates));
  const always = {
    ...(graph && { graphData: { newestRelease: graph.newestRelease } }),
    ...(lastUpdate && { lastUpdate }),
  };
  try {
    if (!release) throw new NoPath("The input does not show the cluster's exact release.");
    checkTarget(release, state, graph, finder);
    const path = await finder.pathFrom(release);
    const last = path.at(-1);
    return {
      knownRisks: eachOnce(path.flatMap(({ risks }) => risks)),
      riskCheck: {
        ...always,
        path: path.map(({ from, to, status }) => ({ from, to, status })),
        ...(graph && last && { channels: finder.channelsOf(last.to) }),
        ...(last && !isRiskFree(last) && { nearestRiskFree: await finder.nearestRiskFree(last) }),
        notes: notesOn(path, state, graph, finder),
      },
    };
  } catch (error) {
    if (!(error instanceof NoPath)) throw error;
    return { riskCheck: { ...always, notEvaluated: error.message, path: [], notes: [] } };
  }
}

/** @throws NoPath */
function checkTarget(release: string, state: State, graph: GraphData | undefined, finder: PathFinder): void {
  const { offered, targetMinor, targetRelease } = state;
  if (!isNewer(targetRelease ?? `${targetMinor}.${Number.MAX_SAFE_INTEGER}`, release)) {
    throw new NoPath(`${targetRelease ?? targetMinor} is not newer than the cluster's ${release}.`);
  }
  if (!targetRelease || offered.has(targetRelease) || finder.channelsOf(targetRelease).length > 0) return;
  throw new NoPath(
    graph
      ? `${targetRelease} is in no channel of the graph data. Check the number, or get a newer copy.`
      : `The cluster lists no update to ${targetRelease}. Give graph data with --graph-data to judge it.`,
  );
}

/** A risk of several updates counts as on the one where it is worst. */
function eachOnce(risks: KnownRisk[]): KnownRisk[] {
  return inOrder(risks).filter((risk, index, all) => all.findIndex(({ name }) => name === risk.name) === index);
}

function notesOn(path: JudgedUpdate[], state: State, graph: GraphData | undefined, finder: PathFinder): string[] {
  const { release = '', offered, targetRelease } = state;
  const notes: string[] = [];
  const [first] = path;
  if (!graph || !first) return notes;
  if (first.status === 'likely' && finder.channelsOf(release).length === 0) {
    notes.push(`The cluster's ${release} is in no channel of the graph data, so no update may be offered from it.`);
  } else if (first.status === 'likely' && [...offered.keys()].some((each) => minorOf(each) === minorOf(first.to))) {
    notes.push(`The cluster was not offered ${first.to} when the input was collected.`);
  }
  if (finder.channelsOf(path.at(-1)?.to ?? '').length === 0) {
    notes.push("The graph data is older than the target, so only the cluster's own list of risks was used.");
  }
  const oldest = graph.oldestSources.get(minorOf(first.to));
  if (first.status === 'likely' && oldest && minorOf(oldest) === minorOf(release) && isNewer(oldest, release)) {
    notes.push(`Recent releases of ${minorOf(first.to)} take updates only from ${oldest} or later.`);
  }
  if (targetRelease && path.length > 1) {
    notes.push(
      `A release takes updates only from those built before it. If ${path.at(-1)?.from} is newer than ` +
        `${targetRelease}, the path needs an older one.`,
    );
  }
  return notes;
}

async function risksOfLastUpdate({ lastUpdate }: State, updates: Updates): Promise<RiskCheck['lastUpdate']> {
  if (!lastUpdate) return undefined;
  const { from, to, acceptedRisks } = lastUpdate;
  const isFixed = ({ name, fixedIn }: KnownRisk): boolean =>
    !fixedIn && updates.fixesOf(name).some((release) => minorOf(release) === minorOf(to));
  const words = new Set(acceptedRisks.split(/[\s,;]+/).map((word) => word.replace(/[.:]$/, '')));
  const risks = (await updates.judge(from, to)).risks
    .filter((risk) => risk.applies !== false && !isFixed(risk))
    .map(
      (risk): KnownRisk =>
        words.has(risk.name) || (risk.url && words.has(risk.url)) ? { ...risk, accepted: true } : risk,
    );
  return { from, to, risks };
}

/** The declared risks of an upgrade. Their code is loaded only for a cluster that can have some. */
import { causeOf } from '../common/errors.js';
import type { Database } from '../db/database.js';
import type { GraphData } from '../risks/graph-data.js';
import { withRisks } from '../risks/verdict.js';
import type { Judgement } from '../rules/engine/judge.js';

export interface RiskOptions {
  /** A folder or an archive of OpenShift's update graph data, or what `readGraphData` made of one. */
  graphData?: string | GraphData;
}

/**
 * Reads a clone or an archive of openshift/cincinnati-graph-data once, for any number of clusters.
 *
 * @throws InputError when it is damaged or of another schema.
 */
export async function readGraphData(path: string, signal?: AbortSignal): Promise<GraphData> {
  return (await import('../risks/graph-data.js')).readGraphData(path, signal);
}

export async function graphDataIn({ graphData }: RiskOptions, signal?: AbortSignal): Promise<GraphData | undefined> {
  return typeof graphData === 'string' ? readGraphData(graphData, signal) : graphData;
}

const HAS_UPDATES = `
  SELECT
    EXISTS (FROM facts WHERE name = 'target_version' AND value LIKE '%.%.%')
    OR EXISTS (
      FROM objects
      WHERE kind = 'ClusterVersion'
        AND (json_exists(body, '$.status.availableUpdates[0]') OR json_exists(body, '$.status.conditionalUpdates[0]'))
    ) AS found`;

/** Adds them to a judgement. A failure costs only the risks, and is listed like that of a rule. */
export async function withDeclaredRisks(
  judgement: Judgement,
  db: Database,
  graph: GraphData | undefined,
): Promise<Judgement> {
  const { upgrade, rules } = judgement;
  try {
    if (!graph && !(await db.select<{ found: boolean }>(HAS_UPDATES))[0]?.found) return judgement;
    const { checkRisks } = await import('../risks/check.js');
    return { ...judgement, upgrade: withRisks(upgrade, await checkRisks(db, graph)) };
  } catch (error) {
    const [id, title] = ['declared-risks', 'The conditional update risks'];
    return {
      ...judgement,
      upgrade: { ...upgrade, verdict: upgrade.verdict === 'ready' ? 'unknown' : upgrade.verdict },
      rules: [...rules, { id, area: 'overview', title, status: 'error', reason: `${id}: ${causeOf(error)}` }],
    };
  }
}

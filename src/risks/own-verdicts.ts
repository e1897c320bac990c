/** What a ClusterVersion says of the updates that it is offered, and of their risks. */
import * as v from 'valibot';
import { at, listAt, textAt } from '../common/json.js';
import type { Json } from '../model/result.js';
import { Declaration } from './declaration.js';
import { isRelease } from './releases.js';

export interface OwnRisk extends Declaration {
  /** Undefined if the cluster could not evaluate it. */
  applies: boolean | undefined;
  isAccepted: boolean;
}

/** By release, the risks of each update that the cluster is offered. */
export function offeredUpdates(clusterVersion: Json): Map<string, OwnRisk[]> {
  const status = at(clusterVersion, 'status');
  const updates = new Map<string, OwnRisk[]>();
  for (const update of listAt(status, 'availableUpdates')) updates.set(textAt(update, 'version') ?? '', []);
  for (const update of listAt(status, 'conditionalUpdates')) {
    updates.set(textAt(update, 'release', 'version') ?? '', risksOf(update, clusterVersion));
  }
  return new Map([...updates].filter(([release]) => isRelease(release)));
}

export const conditionOf = (holder: Json | undefined, type: string): Json | undefined =>
  listAt(holder, 'conditions').find((condition) => textAt(condition, 'type') === type);

const VERDICTS = new Map([
  ['True', true],
  ['False', false],
]);

const verdictOf = (condition: Json | undefined): boolean | undefined => VERDICTS.get(textAt(condition, 'status') ?? '');

function risksOf(update: Json, clusterVersion: Json): OwnRisk[] {
  const nameOf = (risk: Json): string => textAt(risk, 'name') ?? '';
  // Newer clusters also list each risk once, with a condition of its own.
  const shared = new Map(
    listAt(clusterVersion, 'status', 'conditionalUpdateRisks').map((risk) => [nameOf(risk), risk]),
  );
  const inline = listAt(update, 'risks');
  const byName = listAt(update, 'riskNames').filter((name) => typeof name === 'string');
  const listed = inline.length > 0 ? inline : byName.map((name) => shared.get(name) ?? { name });
  const recommended = conditionOf(update, 'Recommended');
  const accepted = listAt(clusterVersion, 'spec', 'desiredUpdate', 'acceptRisks').map(nameOf);
  // A risk that cannot be read has no rule to evaluate, and so stays unknown.
  const risks = (listed.length > 0 || verdictOf(recommended) ? listed : [{}]).map((risk) => {
    const parsed = v.safeParse(Declaration, risk);
    return parsed.success
      ? parsed.output
      : { name: nameOf(risk) || 'Unnamed', url: '', message: '', matchingRules: [] };
  });

  const mentions = risks.map((risk) => mentionOf(risk, recommended));
  // The message of an update that is not recommended has each risk that applies or failed, unless it was cut or cleaned.
  const quoted = mentions.filter(Boolean).length;
  const isWhole =
    quoted > (textAt(recommended, 'reason') === 'MultipleReasons' ? 1 : 0) && !mentions.includes('unclear');
  const leavesOutOnlyClear = verdictOf(recommended) === true || isWhole;
  return risks.map((risk, index) => {
    const mention = mentions[index];
    const isAccepted = accepted.includes(risk.name) && mention === undefined;
    const stated = mention === 'applies' ? true : undefined;
    const implied = !mention && leavesOutOnlyClear && !isAccepted ? false : undefined;
    const own = verdictOf(conditionOf(shared.get(risk.name), 'Applies'));
    return { ...risk, applies: own ?? stated ?? implied, isAccepted };
  });
}

const squeezed = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** The condition has no field for each risk. Its message quotes those that apply, and names those that failed. */
function mentionOf(
  { name, message, url }: Declaration,
  recommended: Json | undefined,
): 'applies' | 'failed' | 'unclear' | undefined {
  if (verdictOf(recommended)) return undefined;
  const text = squeezed(textAt(recommended, 'message') ?? '');
  if ([`Exposure to ${name} is unknown`, `update risk ${name} `].some((words) => text.includes(words))) return 'failed';
  const isQuoted = message !== '' && text.includes(squeezed(`${message} ${url}`));
  if (verdictOf(recommended) === false && (isQuoted || textAt(recommended, 'reason') === name)) return 'applies';
  return isQuoted || text.includes(name) || (url !== '' && text.includes(url)) ? 'unclear' : undefined;
}

/** The conditional update risks of the update. */
import { groupBy } from '../../common/group-by.js';
import { abridge, count, joinWords } from '../../common/wording.js';
import type { Upgrade } from '../../model/result.js';
import type { KnownRisk, RiskCheck } from '../../model/risks.js';
import type { Tone } from '../labels.js';
import { clip, type DisplayLimits, someCommands } from './limits.js';

const LONGEST_NAME = 60;
const MOST_NAMES = 4;

const nameOf = ({ name }: KnownRisk): string => clip(name, LONGEST_NAME);

const wordFor = ({ applies }: KnownRisk): string => (applies ? 'Applies' : 'Not known');

/** Only a web address becomes a link. */
export const linkTo = (url: string): string | undefined => (/^https?:\/\/[^\s*]{1,200}$/.test(url) ? url : undefined);

/** For the verdict's tile. */
export function riskPoints({ knownRisks = [], riskCheck }: Upgrade): string[] {
  const open = knownRisks.filter(({ accepted }) => !accepted);
  const applying = open.filter(({ applies }) => applies);
  const unknown = open.filter(({ applies }) => applies === null);
  const { path = [], graphData, notEvaluated } = riskCheck ?? {};
  const verb = applying.length === 1 ? 'applies' : 'apply';
  return [
    applying.length > 0 &&
      `${count(applying.length, 'conditional update risk')} ${verb}: ${abridge(applying.map(nameOf), 2)}.`,
    unknown.length > 0 && `${count(unknown.length, 'conditional update risk')} could not be evaluated.`,
    path.some(({ status }) => status === 'withdrawn') && 'An update on the way has been withdrawn.',
    graphData && notEvaluated && 'The conditional update risks were not evaluated.',
  ].filter((point) => typeof point === 'string');
}

export function risksView({ knownRisks = [], riskCheck, plan }: Upgrade, limits: DisplayLimits): object | undefined {
  if (!riskCheck) return undefined;
  const { path, notEvaluated, lastUpdate } = riskCheck;
  const open = knownRisks.filter(({ applies }) => applies !== false);
  const clear = knownRisks.filter(({ applies }) => applies === false).map(nameOf);
  return {
    leads: plan?.targetNamed,
    follows: !plan?.targetNamed,
    summary: notEvaluated ? ['Not evaluated.', notEvaluated] : summaryOf(riskCheck, knownRisks.length, open.length),
    open: listView(open, path.length > 1, limits),
    clear: clear.length > 0 ? abridge(clear, Math.max(1, limits.items)) : undefined,
    crossed: lastUpdate?.risks.length
      ? {
          heading: `Left from the last update, ${lastUpdate.from} to ${lastUpdate.to}`,
          ...listView(lastUpdate.risks, false, limits),
        }
      : undefined,
    basis: basisOf(riskCheck, limits),
  };
}

function summaryOf({ path, nearestRiskFree, notes }: RiskCheck, declared: number, open: number): string[] {
  const [first, last] = [path[0], path.at(-1)];
  const stops = path.slice(0, -1).map(({ to }) => to);
  const minor = last?.to.split('.', 2).join('.');
  const isClear = declared > 0 && open === 0;
  return [
    `The update from ${first?.from} to ${last?.to} has ${declared > 0 ? count(declared, 'conditional update risk') : 'no conditional update risk'}.`,
    ...(isClear ? [declared === 1 ? 'That does not apply to this cluster.' : 'None applies to this cluster.'] : []),
    ...(stops.length > 0 ? [`The path goes through ${joinWords(stops, 'and')}.`] : []),
    ...path.flatMap(({ from, to, status }) => (status === 'withdrawn' ? `${from} to ${to} has been withdrawn.` : [])),
    ...(nearestRiskFree
      ? [`From ${last?.from}, the nearest release that is free of risks is ${nearestRiskFree}.`]
      : []),
    ...(nearestRiskFree === null ? [`From ${last?.from}, no release of ${minor} is known to be free of risks.`] : []),
    ...notes,
  ];
}

/** Those that there is no room for are only named. */
function listView(risks: KnownRisk[], namesUpdate: boolean, limits: DisplayLimits): object {
  const rest = [...groupBy(risks.slice(limits.items), wordFor)].map(([word, own]) => ({
    word,
    names: abridge(own.map(nameOf), MOST_NAMES),
  }));
  return { shown: risks.slice(0, limits.items).map((risk) => riskView(risk, namesUpdate, limits)), rest };
}

function riskView(risk: KnownRisk, namesUpdate: boolean, limits: DisplayLimits): object {
  const { applies, url, message, from, to, fixedIn, decidedBy, reason, query, accepted } = risk;
  const details = [
    namesUpdate && `On the update from ${from} to ${to}.`,
    decidedBy === 'always' && 'It applies to every cluster.',
    decidedBy === 'cluster' && 'The cluster itself says so.',
    reason,
    fixedIn && `Fixed in ${fixedIn}.`,
    accepted && 'An administrator has accepted it.',
  ].filter((detail) => typeof detail === 'string');
  const commands = someCommands(query && limits.rows > 1 ? [query] : [], limits);
  return {
    name: nameOf(risk),
    word: wordFor(risk),
    tone: (applies ? 'warning' : 'unknown') satisfies Tone,
    message,
    url,
    link: linkTo(url),
    details,
    advice:
      commands.shown.length > 0
        ? "To settle it, run this in the cluster's console, under Metrics: a result of 1 means that it applies."
        : undefined,
    commands: { ...commands, more: 0 },
  };
}

function basisOf({ graphData, path, channels }: RiskCheck, { rows }: DisplayLimits): string[] {
  const last = path.at(-1);
  return [
    graphData &&
      `From graph data whose newest release is ${graphData.newestRelease}. Risks may have been published since.`,
    !graphData && last && "From the cluster's own list, as it was at the capture.",
    rows > 1 && channels?.length && `${last?.to} is in the channels ${abridge(channels, 12)}.`,
    rows > 0 &&
      path.some(({ status }) => status === 'likely') &&
      'The path is likely: only the update service knows which updates exist.',
    rows > 0 && path.length > 1 && 'Each update is judged on the cluster as it is now.',
  ].filter((sentence) => typeof sentence === 'string');
}

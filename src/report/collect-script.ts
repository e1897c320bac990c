/** One script that collects all that the rules could not see, for a customer to read and run. */
import { dirname } from 'node:path';
import { clientOf, collectCaution, type ListRequest, type Request, requestsFor } from '../common/collect-commands.js';
import { dataName } from '../common/gap-wording.js';
import { groupBy } from '../common/group-by.js';
import { listFileName, PRINT_TIME, qualifiedKind } from '../common/list-files.js';
import { joinWords } from '../common/wording.js';
import type { Cluster, Gap, Result } from '../model/result.js';

export interface DataRequest {
  /** It only reads from the cluster. None if no such command collects anything that is missing. */
  script: string | undefined;
  /** Says what the script collects that is sensitive, if anything. */
  caution: string | undefined;
  /** What only a must-gather collects, which starts a pod and so is not in the script. */
  mustGather: { data: string; commands: string[] } | undefined;
}

const LINE_WIDTH = 100;

const NOTHING_TO_COLLECT = 'echo "No command that only reads can add to the data that was sent."';

/** The text of the script, which says so if it has nothing to collect. */
export function collectScript(result: Result): string {
  const { script, mustGather } = dataRequest(result);
  const rest = mustGather
    ? ['', ...comment(`Only a must-gather has the ${mustGather.data}. It starts a pod, so run it yourself:`)]
    : [];
  const lines = [script ?? `#!/bin/sh\n${NOTHING_TO_COLLECT}`, ...rest];
  return `${[...lines, ...(mustGather?.commands ?? []).map((command) => `#   ${command}`)].join('\n')}\n`;
}

export function dataRequest({ rules, cluster }: Result): DataRequest {
  const gaps = rules.flatMap(({ gaps: own = [] }) => own);
  // Logs that lie in no one namespace are those of the cluster operators, which `inspect` can find too.
  const isAnyLog = ({ kind, group, namespace }: Gap): boolean =>
    kind === 'logs' && group === null && namespace === null;
  const requests = [gaps.filter(isAnyLog), gaps.filter((gap) => !isAnyLog(gap))].flatMap((own) =>
    requestsFor(own, cluster),
  );
  const steps = [
    ...listSteps(requests.filter((request) => request.type === 'list')),
    ...outputSteps(requests),
    ...inspectSteps(requests, cluster),
  ];
  const caution = collectCaution(gaps, cluster);
  const script = steps.length > 0 ? scriptOf(steps, caution, cluster) : undefined;
  return { script, caution, mustGather: mustGatherOf(requests) };
}

function mustGatherOf(requests: Request[]): DataRequest['mustGather'] {
  const gathers = requests.filter((request) => request.type === 'must-gather').filter(({ data }) => data !== 'logs');
  if (gathers.length === 0) return undefined;
  // A default must-gather has all but the audit logs.
  const commands = gathers.map(({ data, command }) => (data === 'audit' ? command : 'oc adm must-gather'));
  const data = joinWords([...new Set(gathers.map((each) => dataName(each.data)))], 'and');
  return { data, commands: [...new Set(commands)].sort() };
}

function scriptOf(steps: string[], caution: string | undefined, cluster: Cluster): string {
  return [
    '#!/bin/sh',
    '# Collects the data that is still missing into one archive. It only reads from the cluster.',
    ...comment(`Run it with sh, logged in as a cluster administrator. ${caution ?? ''}`),
    'umask 077',
    'dir=more-data-$(date -u +%Y%m%d-%H%M%S)',
    'mkdir "$dir" && cd "$dir" || exit 1',
    '',
    '# save FILE COMMAND: a command that fails leaves no file.',
    'save() { file=$1; shift; "$@" > "$file" || rm "$file"; }',
    `list() { ${PRINT_TIME}; ${clientOf(cluster)} get "$@"; }`,
    '',
    ...steps,
    '',
    'cd ..',
    'if rmdir "$dir" 2> /dev/null; then echo "Nothing was collected. Are you logged in?" >&2; exit 1; fi',
    'tar czf "$dir.tar.gz" "$dir" && echo "Please send $dir.tar.gz"',
  ].join('\n');
}

/** Kinds that are wanted from the same namespaces share a loop. */
function listSteps(requests: ListRequest[]): string[] {
  const alike = groupBy(requests, ({ namespaces, output }) => `${namespaces?.join()} ${output}`);
  return [...alike.values()].flatMap((own) => {
    const [{ namespaces, output }] = own;
    const kinds = own.map(({ kind }) => qualifiedKind(kind));
    const [kind, ns] = [variable('kind', kinds), namespaces && variable('ns', namespaces)];
    const file = listFileName({ kind: { kind, group: '' }, namespace: ns ?? null });
    const save = `save "${file}" list ${kind} ${ns ? `-n ${ns}` : '-A'} -o ${output}`;
    const note = output === 'yaml' ? [] : [`# Only some fields of each ${kind}, and no private key or password.`];
    return [...note, ...loop('kind', kinds, loop('ns', namespaces ?? [], [save]))];
  });
}

function outputSteps(requests: Request[]): string[] {
  const outputs = requests.filter((request) => request.type === 'output');
  const folders = new Set(outputs.map(({ file }) => dirname(file)).filter((folder) => folder !== '.'));
  return [
    ...[...folders].map((folder) => `mkdir -p ${folder}`),
    // A function's arguments cannot set a variable.
    ...outputs.map(({ file, command }) => `save ${file} ${/^\w+=/.test(command) ? 'env ' : ''}${command}`),
    ...[...folders].map((folder) => `rmdir -p ${folder} 2> /dev/null`),
  ];
}

function inspectSteps(requests: Request[], { distribution }: Cluster): string[] {
  const namespaces = requests.flatMap((request) => (request.type === 'inspect' ? request.namespaces : []));
  if (distribution === 'kubernetes' && namespaces.length > 0) {
    return [`kubectl cluster-info dump --namespaces ${namespaces.join()} --output-directory cluster-info`];
  }
  const wantsAll = requests.some((request) => request.type === 'must-gather' && request.data === 'logs');
  const inspect = (targets: string[]): string[] =>
    targets.length > 0 ? wrapped(['oc adm inspect', ...targets], ' \\', '  ') : [];
  // It takes either a kind or named objects.
  return [...inspect(wantsAll ? ['clusteroperators'] : []), ...inspect(namespaces.map((name) => `ns/${name}`))];
}

/** A single value needs no loop, and stands in place of its variable. */
const variable = (name: string, values: string[]): string => (values.length > 1 ? `$${name}` : values.join());

function loop(name: string, values: string[], body: string[]): string[] {
  if (values.length <= 1) return body;
  const head = wrapped([`for ${name} in`, ...values], ' \\', '  ');
  return [...head.slice(0, -1), `${head.at(-1)}; do`, ...body.map((line) => `  ${line}`), 'done'];
}

const comment = (text: string): string[] => wrapped(['#', ...text.trim().split(' ')], '', '# ');

function wrapped([first = '', ...words]: string[], ending: string, indent: string): string[] {
  const lines: string[] = [];
  let line = first;
  for (const word of words) {
    if (line.length + word.length < LINE_WIDTH) line += ` ${word}`;
    else {
      lines.push(line + ending);
      line = indent + word;
    }
  }
  return [...lines, line];
}

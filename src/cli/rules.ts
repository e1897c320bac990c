import { readFileSync } from 'node:fs';
import { Option } from 'commander';
import { printable } from '../common/terminal.js';
import { decode } from '../common/text.js';
import { loadCatalogue, selectRules } from '../rules/engine/catalogue.js';
import type { Rule } from '../rules/engine/rule.js';
import { type Define, EXIT, warn } from './command.js';
import { repeated } from './options.js';
import { formatRows } from './rows.js';

export const define: Define = (command) => {
  command
    .description('List the rules, or those of one area, or describe one rule and show its file.')
    .argument('[id]', 'a rule id or an area; another word lists the rules that have it in their id or title')
    .addOption(new Option('--format <format>', 'how to print them').choices(['table', 'json']).default('table'))
    .option('--rules <folder>', 'also list the rules in this folder (repeatable)', repeated)
    .action((id: string | undefined, flags: { format: 'table' | 'json'; rules?: string[] }) => {
      const catalogue = loadCatalogue(flags.rules);
      for (const { path, cause } of catalogue.broken) {
        warn(`${path}: ${cause}`);
        process.exitCode = EXIT.failure;
      }
      const offered = id ? rulesToOffer(catalogue.rules, id) : [];
      if (offered.length > 0) {
        warn(`no rule or area is named "${id}"; these have it in their id or title`);
        process.exitCode ??= EXIT.usage;
      }
      const rules = offered.length > 0 ? offered : selectRules(catalogue, { only: id ? [id] : [] });
      const named = flags.format === 'table' && rules.find((rule) => rule.id === id);
      const listing = { columns: ['id', 'area', 'severity', 'title'], rows: rules.map(summary) };
      process.stdout.write(named ? describe(named) : formatRows(listing, flags.format));
    });
};

/** None if the word names a rule or an area. */
function rulesToOffer(rules: readonly Rule[], word: string): Rule[] {
  if (rules.some(({ id, area }) => word === id || word === area)) return [];
  return rules.filter(({ id, title }) => `${id} ${title}`.toLowerCase().includes(word.toLowerCase()));
}

type Summary = Pick<Rule, 'id' | 'area' | 'severity' | 'title' | 'why' | 'remedy' | 'references' | 'parameters'> & {
  needs: string[];
};

function summary({ id, area, severity, title, why, remedy, references, parameters, needs }: Rule): Summary {
  const needed = needs.map((kinds) => kinds.map(({ kind }) => kind).join(' or '));
  return { id, area, severity, title, needs: needed, why, remedy, references, parameters };
}

function describe(rule: Rule): string {
  const { id, title, area, severity, needs, parameters } = summary(rule);
  const paragraphs = [
    `${id}: ${title}\nArea: ${area}. Severity: ${severity}. Needs: ${needs.join(', ') || 'nothing in particular'}.`,
    Object.entries(parameters)
      .map(([name, value]) => `--set ${id}.${name}=${value}`)
      .join('\n'),
    decode(readFileSync(rule.path)).replaceAll('\r\n', '\n').trim(),
  ];
  return `${printable(paragraphs.filter(Boolean).join('\n\n'))}\n`;
}

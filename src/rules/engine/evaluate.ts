import { collectCaution, collectCommands } from '../../common/collect-commands.js';
import { causeOf } from '../../common/errors.js';
import { describeGaps, isElsewhere } from '../../common/gap-wording.js';
import { sameKind } from '../../common/kinds.js';
import { compareText } from '../../common/text.js';
import type { Database } from '../../db/database.js';
import { lackedLogs } from '../../db/kept-logs.js';
import { fill, type Guards } from '../../db/select.js';
import type { Cluster, Gap, RuleOutcome, Status } from '../../model/result.js';
import { draftsOfFactRows } from './fact-rows.js';
import { type Draft, type RawFinding, toFindings } from './findings.js';
import { type CoverageOf, gapsInNamespace, gapsInNeeds, gapsInRows, inOrder } from './gaps.js';
import { withLookups } from './lookups.js';
import { LOGS_NOT_KEPT, PatternEvaluator } from './patterns/evaluate.js';
import { HIT_TABLES } from './patterns/hits.js';
import { matchesTable, withMatchColumns } from './patterns/table.js';
import type { Row } from './row.js';
import { queriesOf, type Rule } from './rule.js';
import { isOutside } from './versions.js';
import { draftsOfWordedRows } from './worded-rows.js';

export interface Context {
  db: Database;
  cluster: Cluster;
  coverageOf: CoverageOf;
  /** For users' rules. */
  guards: Guards;
  /** For a rule's cases: a NULL in a sentence is an error. */
  isStrict: boolean;
  /** The rules that will be evaluated, as far as known. */
  selected: Rule[];
  /** Fills the tables of matches, or waits for that. */
  matched: () => Promise<void>;
}

export interface Evaluation {
  rule: Rule;
  outcome: RuleOutcome;
  findings: RawFinding[];
  /** The rule saw too little to vouch for the rest, whatever it found. */
  inconclusive: boolean;
}

/** Runs rules on one cluster. */
export class Evaluator {
  readonly #context: Context;
  readonly #patterns: PatternEvaluator;
  /** Many rules ask the same questions before they run. */
  readonly #answers = new Map<string, Promise<Row[]>>();

  constructor(context: Context) {
    this.#context = context;
    this.#patterns = new PatternEvaluator(context);
  }

  /** Whatever goes wrong in the rule becomes its outcome. */
  async evaluate(rule: Rule): Promise<Evaluation> {
    try {
      const { needs, namespace } = rule;
      const { coverageOf } = this.#context;
      const unmet = namespace ? gapsInNamespace(needs, namespace, coverageOf) : gapsInNeeds(needs, coverageOf);
      const lacksData = unmet.some(({ cause }) => cause === 'not_collected');
      const exemption = await this.#exemption(rule, lacksData);
      if (exemption) return this.#ended(rule, 'not_applicable', [], exemption);
      if (lacksData) return this.#ended(rule, 'not_evaluated', unmet);

      // A user's query may read the matches of any rule.
      if (rule.patterns.length > 0 || !rule.pack.isBuiltIn) await this.#context.matched();
      const ofPatterns = rule.patterns.length > 0 ? await this.#patterns.gaps(rule) : [];
      const gaps = inOrder([...(await this.#withOwnGaps(rule, unmet)), ...ofPatterns]);
      const findings = toFindings(rule, await this.#drafts(rule));
      const inconclusive = !gaps.every(isElsewhere);
      if (findings.length > 0) return { ...this.#ended(rule, 'failed', gaps), findings, inconclusive };
      if (!inconclusive) return this.#ended(rule, 'passed', gaps);
      const ended = this.#ended(rule, 'not_evaluated', gaps);
      return { ...ended, outcome: { ...ended.outcome, ran: true } };
    } catch (error) {
      const kind = lackedLogs(error);
      if (kind) return this.#ended(rule, 'not_evaluated', [{ ...LOGS_NOT_KEPT, kind }]);
      return this.#ended(rule, 'error', [], `${rule.pack.isBuiltIn ? rule.id : rule.path}: ${causeOf(error)}`);
    }
  }

  /** Why the rule does not apply to this cluster, if it does not. */
  async #exemption(rule: Rule, lacksData: boolean): Promise<string | undefined> {
    const needsOpenShift = rule.needs.some((kinds) => kinds.every(({ group }) => group?.endsWith('.openshift.io')));
    if (lacksData && needsOpenShift && ['kubernetes', 'microshift'].includes(this.#context.cluster.distribution)) {
      return 'It checks a part of OpenShift that this cluster does not have.';
    }
    if (rule.versions && isOutside(rule.versions, this.#context.cluster))
      return `It concerns versions ${rule.versions}.`;
    const { applies } = queriesOf(rule);
    const [row] = applies ? await this.#select(rule, applies) : [];
    if (row?.applies === false) return rule.applies?.otherwise;
    return (await this.#patterns.hasNoPlace(rule))
      ? 'This cluster does not run what writes the logs that it reads.'
      : undefined;
  }

  /** A rule's own gaps say which other namespaces matter. On a sample, nothing else that is missing matters. */
  async #withOwnGaps(rule: Rule, unmet: Gap[]): Promise<Gap[]> {
    const { gaps } = queriesOf(rule);
    const own =
      gaps && !unmet.some(({ cause }) => cause === 'sample')
        ? gapsInRows(await this.#select(rule, gaps), this.#context.coverageOf)
        : [];
    const isNamed = (gap: Gap): boolean => gap.cause === 'other_namespaces' && own.some((each) => sameKind(each, gap));
    return [...unmet.filter((gap) => !isNamed(gap)), ...own];
  }

  async #drafts(rule: Rule): Promise<Draft[]> {
    const { db, cluster, isStrict } = this.#context;
    const wording = { capturedAt: cluster.capturedAt, isStrict };
    const rows = await this.#rows(rule);
    if (rule.message === undefined) return draftsOfWordedRows(rule, rows);
    return draftsOfFactRows(rule, await withLookups(db, rule, rows), wording);
  }

  async #rows(rule: Rule): Promise<Row[]> {
    const matches = await this.#patterns.rows(rule);
    if (matches && (rule.sql === '' || matches.length === 0)) return matches;
    const selected = await this.#select(rule, rule.sql, matches && matchesTable(matches));
    if (rule.message === undefined || selected.length === 0) return selected;
    const rows = (await this.#context.db.outline(rule.sql)).isOrdered ? selected : byContent(selected);
    return matches ? withMatchColumns(rows, matches) : rows;
  }

  async #select({ pack, parameters }: Rule, template: string, setUp?: string): Promise<Row[]> {
    const { db, guards } = this.#context;
    if (!pack.isBuiltIn) return (await db.guardedSelect(template, parameters, guards, pack.schema, setUp)).rows;
    // A table that is made from the matches keeps what there was at that time.
    if (await db.reads(template, HIT_TABLES)) await this.#context.matched();
    if (await db.emptyQueries.has(template, parameters)) return [];
    if (setUp) return db.select<Row>(template, parameters, setUp);
    const sql = fill(template, parameters);
    const answer = this.#answers.get(sql) ?? db.select<Row>(template, parameters);
    this.#answers.set(sql, answer);
    return answer;
  }

  #ended(rule: Rule, status: Status, gaps: Gap[], reason = describeGaps(gaps)): Evaluation {
    const { id, area, title, why, references, overrides } = rule;
    // One command may be refused, and those that follow must still run.
    const collect = collectCommands(gaps, this.#context.cluster).join('; ');
    const caution = collectCaution(gaps, this.#context.cluster);
    const outcome = {
      id,
      area,
      title,
      status,
      ...(reason && { reason }),
      ...(collect && { collect }),
      ...(caution && { caution }),
      ...(gaps.length > 0 && { gaps }),
      ...(overrides && { parameters: overrides }),
      ...(status === 'failed' && { why, references }),
    };
    return { rule, outcome, findings: [], inconclusive: status === 'not_evaluated' || status === 'error' };
  }
}

/** The same order for one dump, however its files were packed. */
function byContent(rows: Row[]): Row[] {
  return rows
    .map((row) => ({ row, text: JSON.stringify(row) }))
    .sort((a, b) => compareText(a.text, b.text))
    .map(({ row }) => row);
}

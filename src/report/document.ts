/** Fills a format's templates, and keeps the outcome under the format's size limit. */
import type { Finding, Result } from '../model/result.js';
import { type DataRequest, dataRequest } from './collect-script.js';
import { SEVERITY_WORDS } from './labels.js';
import { SIZE_LIMITS } from './size-limits.js';
import { fill, type Language } from './templates.js';
import { type Context, contextOf, type FindingView, findingView } from './view/finding.js';
import { overview, sections, shownInFrame } from './view/frame.js';
import { gapsView } from './view/gaps.js';
import { type Arrangement, arrange, type Group, impactOf } from './view/groups.js';
import { clipped, type DisplayLimits, UNLIMITED } from './view/limits.js';
import { filtersView, pageView, picturesOf } from './view/page.js';
import { planView } from './view/plan.js';
import { byPriority } from './view/priority.js';
import { risksView } from './view/risks.js';

const DISPLAY_LIMITS: Record<Language, DisplayLimits> = {
  html: { items: 500, rows: 25, chars: 4000 },
  md: { items: 30, rows: 8, chars: 1500 },
  jira: { items: 15, rows: 5, chars: 1200 },
  text: { items: 2, rows: 3, chars: 1200 },
};

/** Enough for every sentence of our own, and so little that a frame of nothing else fits any format. */
const FEWEST_CHARS = 160;

const MOST_OPEN_FINDINGS = 5;

/** Most reports have no more findings than this, and are then rendered once. */
const FIRST_TRY = 128;

const bytes = (text: string): number => Buffer.byteLength(text);

export function renderDocument(result: Result, language: Language, full: boolean): string {
  const arrangement = arrange(result);
  const ranked = byPriority(arrangement.groups);
  const request = dataRequest(result);
  const draft = (limits: DisplayLimits): Draft => new Draft(result, arrangement, language, limits, request);
  if (full) return draft(UNLIMITED).showing(ranked).text;

  const limit = SIZE_LIMITS[language];
  for (let limits = DISPLAY_LIMITS[language]; ; limits = halved(limits)) {
    const { text, shown, frameBytes } = draft(limits).within(limit, ranked);
    const isBalanced = shown === ranked.length || (shown > 0 && frameBytes < limit / 2);
    if ((isBalanced && bytes(text) < limit) || limits.items + limits.rows === 0) return text;
  }
}

function halved({ items, rows, chars }: DisplayLimits): DisplayLimits {
  return { items: items >> 1, rows: rows >> 1, chars: items > 1 ? Math.max(FEWEST_CHARS, chars >> 1) : FEWEST_CHARS };
}

/** The first lines of a report, for the terminal. */
export function renderSummary(result: Result): string {
  const { text: limits } = DISPLAY_LIMITS;
  const frame = overview(result, arrange(result), new Set(result.findings), contextOf(result, limits));
  return fill('text/summary', clipped(frame, limits.chars));
}

interface Rendering {
  text: string;
  shown: number;
  frameBytes: number;
}

/** A report with given limits on each of its parts. */
class Draft {
  readonly #context: Context;
  /** The parts that are the same whichever findings are shown, clipped. */
  readonly #fixed: object;
  /** The text of each group, by its place in the report and how many of its effects it shows. */
  readonly #entries = new Map<string, string>();

  constructor(
    readonly result: Result,
    readonly arrangement: Arrangement,
    readonly language: Language,
    readonly limits: DisplayLimits,
    request: DataRequest,
  ) {
    this.#context = contextOf(result, limits);
    const fixed = {
      ...sections(result, arrangement, this.#context, (finding) => this.#view(finding)),
      gaps: gapsView(result, request, limits),
      risks: risksView(result.upgrade, limits),
      ...(language === 'html' && pageView(result, limits)),
    };
    this.#fixed = clipped(fixed, limits.chars);
  }

  /** With as many of the first findings as fit. Few of those that cannot fit are ever rendered. */
  within(limit: number, ranked: Finding[]): Rendering {
    let fitting: Rendering | undefined;
    let tooMany = ranked.length + 1;
    for (let amount = Math.min(FIRST_TRY, ranked.length); ; ) {
      const rendering = this.showing(ranked.slice(0, amount));
      if (bytes(rendering.text) < limit) fitting = rendering;
      else tooMany = amount;
      if (tooMany - (fitting?.shown ?? -1) <= 1) return fitting ?? rendering;
      const isGrowing = tooMany > ranked.length;
      amount = isGrowing ? Math.min(amount * 4, ranked.length) : ((fitting?.shown ?? 0) + tooMany) >> 1;
    }
  }

  showing(findings: Finding[]): Rendering {
    const { result, arrangement, language, limits } = this;
    const shown = new Set([...findings, ...shownInFrame(arrangement, this.#context)]);
    const entries = this.#entriesOf(shown).join('');
    const view = {
      ...overview(result, arrangement, shown, this.#context),
      plan: planView(result, [...shown], limits),
      ...(language === 'html' && filtersView([...shown])),
    };
    const text = fill(`${language}/report`, { ...this.#fixed, ...clipped(view, limits.chars), findings: entries });
    return { text, shown: findings.length, frameBytes: bytes(text) - bytes(entries) };
  }

  #entriesOf(shown: Set<Finding>): string[] {
    const groups = this.arrangement.groups.filter(({ cause }) => shown.has(cause));
    const rulesMet = new Set<string>();
    return groups.map((group, index) => {
      const { rule, fingerprint } = group.cause;
      const isFirstOfRule = !rulesMet.has(rule);
      rulesMet.add(rule);
      const place = {
        // HTML does not number its findings.
        rank: this.language === 'html' ? 0 : index + 1,
        isFirstOfRule,
        isOpen: isFirstOfRule && rulesMet.size <= MOST_OPEN_FINDINGS,
        isRepeat: groups[index - 1]?.cause.rule === rule,
      };
      const effects = group.effects.filter((effect) => shown.has(effect));
      const key = [fingerprint, effects.length, ...Object.values(place)].join();
      const entry = this.#entries.get(key) ?? this.#entry(group, effects, place);
      this.#entries.set(key, entry);
      return entry;
    });
  }

  #entry(group: Group, shown: Finding[], place: object): string {
    const { cause, effects, severity } = group;
    const entry = {
      ...this.#view(cause),
      ...place,
      severity,
      severityWord: SEVERITY_WORDS[severity],
      ownSeverity: severity === cause.severity ? undefined : cause.severity,
      impact: impactOf([group]),
      effects: { shown: shown.map((effect) => this.#view(effect)), more: effects.length - shown.length },
      effectCount: effects.length,
    };
    return fill(`${this.language}/finding`, clipped(entry, this.limits.chars));
  }

  #view(finding: Finding): FindingView {
    return { ...findingView(finding, this.#context), ...(this.language === 'html' && picturesOf(finding)) };
  }
}

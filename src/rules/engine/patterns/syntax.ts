/** Reads a pattern: its named groups, and the fixed texts of which a matching line must hold one. */
import { createRequire } from 'node:module';
import type * as Regexpp from '@eslint-community/regexpp';
import { buildCache } from '../../../common/build-cache.js';
import { causeOf } from '../../../common/errors.js';
import { SHORTEST_LITERAL } from '../../../common/literal-search.js';

export interface PatternSyntax {
  /** As DuckDB's RE2 takes it, which matches in linear time. */
  regex: string;
  /** Of each capturing group in turn; null for one with no name. */
  groups: (string | null)[];
  literals: string[];
}

export const BUILT_PATTERNS = buildCache<PatternSyntax>('patterns');

export function syntaxOf(pattern: string): PatternSyntax {
  return BUILT_PATTERNS.get(pattern) ?? parse(pattern);
}

type Alternatives = Regexpp.AST.Alternative[];

function parse(pattern: string): PatternSyntax {
  const { RegExpParser, visitRegExpAST } = createRequire(import.meta.url)(
    '@eslint-community/regexpp',
  ) as typeof Regexpp;
  // Only what RE2 and JavaScript's strict syntax read alike is accepted, so no text is taken for fixed that is not.
  const strict = pattern
    .replace(/^\(\?[ims]+\)/, '')
    .replace(/\\([^\w])|\\\w|\(\?P</g, (found, mark?: string) =>
      mark ? `\\u{${mark.charCodeAt(0).toString(16)}}` : found.replace('?P<', '?<'),
    );
  let tree: Regexpp.AST.Pattern;
  try {
    tree = new RegExpParser().parsePattern(strict, 0, strict.length, { unicode: true });
  } catch (cause) {
    throw new Error(`the pattern is not a valid regular expression: ${causeOf(cause).replace(/.*: /, '')}`, { cause });
  }
  const groups: PatternSyntax['groups'] = [];
  const refuse = (what: string): never => {
    throw new Error(`the pattern has ${what}, which cannot be matched in linear time`);
  };
  visitRegExpAST(tree, {
    onCapturingGroupEnter: ({ name }) => groups.push(name),
    onBackreferenceEnter: () => refuse('a backreference'),
    onAssertionEnter: ({ kind }) => kind.startsWith('look') && refuse(`a ${kind}`),
  });
  const literals = literalsOf(tree.alternatives);
  if (shortest(literals) < SHORTEST_LITERAL) {
    throw new Error(`each alternative of the pattern needs a fixed text of at least ${SHORTEST_LITERAL} characters`);
  }
  const regex = pattern.replace(/\\.|\(\?</gs, (found) => (found === '(?<' ? '(?P<' : found));
  const needed = literals.filter((text) => !literals.some((other) => other !== text && text.includes(other)));
  return { regex, groups, literals: [...new Set(needed)].sort() };
}

const shortest = (literals: string[]): number => Math.min(...literals.map(({ length }) => length));

/** How many texts one run of fixed characters and choices may stand for. */
const MOST_SPELLINGS = 12;

/** Longer texts are found no faster, and are seldom rarer. */
const LONG_ENOUGH = 23;

/** Of each alternative, the part whose shortest text is longest. An empty text says that nothing is sure to be there. */
function literalsOf(alternatives: Alternatives): string[] {
  return alternatives.flatMap(({ elements }) => {
    const choices: string[][] = [['']];
    let run = [''];
    for (const element of elements) {
      const next = spellingsOf(element);
      const mayBranch = next?.length === 1 || shortest(run) < LONG_ENOUGH;
      run = (mayBranch ? joined(run, next) : undefined) ?? next ?? [''];
      const inner = element.type === 'Quantifier' && element.min > 0 ? element.element : element;
      choices.push(run, isGroup(inner) ? literalsOf(inner.alternatives) : ['']);
    }
    return choices.reduce((best, choice) => (shortest(choice) > shortest(best) ? choice : best));
  });
}

/** Every text that a part can match, in lower case, if they are few. */
function spellingsOf(element: Regexpp.AST.Element): string[] | undefined {
  if (element.type === 'Character') {
    // Outside ASCII the cases of a letter differ in more than one bit.
    const isFixed = element.value < 0x80 && element.value !== 0x0a;
    return isFixed ? [String.fromCharCode(element.value).toLowerCase()] : undefined;
  }
  if (element.type === 'Quantifier' && element.min === 0 && element.max === 1) {
    return spellingsOf(element.element)?.concat('');
  }
  if (!isGroup(element)) return undefined;
  const all = element.alternatives.map(({ elements }) => elements.map(spellingsOf).reduce(joined, ['']));
  return all.every((texts) => texts !== undefined) ? all.flat() : undefined;
}

function joined(starts: string[] | undefined, ends: string[] | undefined): string[] | undefined {
  if (!starts || !ends || starts.length * ends.length > MOST_SPELLINGS) return undefined;
  return starts.flatMap((start) => ends.map((end) => start + end));
}

function isGroup(element: Regexpp.AST.Element): element is Regexpp.AST.Group | Regexpp.AST.CapturingGroup {
  return element.type === 'Group' || element.type === 'CapturingGroup';
}

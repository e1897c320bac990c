import { type Markup, manyLines, oneLine } from './markup.js';

/**
 * What GitHub turns into a mention, a link, an issue reference, an emoji or a formula. It does that after parsing, so a
 * backslash does not stop it. Only a code span does.
 */
const LIVE = /[@$`]|\/\/|www\.|\.[\p{L}\p{So}][\p{L}\p{So}]|#\d|gh-\d|:[\w+-]+:|mailto:|xmpp:/iu;

/** An underscore between letters is no emphasis, and is common in names. */
const MARKS = /[\\*[\]<>~&#]|(?<![a-z\d])_|_(?![a-z\d])/gi;

function fenceFor(text: string, shortest: number): string {
  const runs: string[] = text.match(/`+/g) ?? [];
  return '`'.repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), shortest));
}

function span(text: string): string {
  const fence = fenceFor(text, 1);
  const padding = fence.length > 1 ? ' ' : '';
  return `${fence}${padding}${text}${padding}${fence}`;
}

function word(text: string): string {
  if (!LIVE.test(text)) return text.replace(MARKS, '\\$&');
  const [, opening = '', core = '', closing = ''] = /^([("']{0,2})(.+?)([)"'.,;:]{0,3})$/.exec(text) ?? [];
  return `${opening}${span(core)}${closing}`;
}

/** A pipe ends a table cell even inside a code span, and an escaped one keeps its backslash there outside a table. */
function betweenPipes(text: string, show: (part: string) => string): string {
  return oneLine(text).split('|').map(show).join('\\|');
}

export const md: Markup = {
  text: (text) =>
    betweenPipes(text, (part) => part.replace(/[^ ]+/g, word))
      .replace(/^[-+=]/, '\\$&')
      .replace(/^(\d+)([.)](?: |$))/, '$1\\$2'),
  code: (text) => betweenPipes(text, (part) => part.replace(/[^ ](?:.*[^ ])?/, span)),
  block: (text) => `${fenceFor(text, 3)}\n${manyLines(text)}\n${fenceFor(text, 3)}`,
};

import { type Markup, manyLines, oneLine } from './markup.js';

/** Character references are used throughout, because Jira's backslash cannot escape itself or stop a link. */
const MARKS = new RegExp(
  [
    /[\\{}[\]|*+^~!#&<>@]/, // macros, links, mentions, tables, images and text effects
    /(?<![A-Za-z\d])[-_]|[-_](?![A-Za-z\d])/, // effects too, but not within a word
    /\?(?=\?)/, // citations
    /(?<=[A-Z\d][A-Z]|[A-Z]\d)-(?=\d)/, // issue keys
    /:(?=\/\/|-?[()PpD])|(?<=mailto|file):|;(?=-?\))|\((?=(?:[ynix/?]|on|off|flag|flagoff)\))/, // URLs and emoticons
    /(?<=^(?:h[1-6]|bq))\./, // headings and quotations
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

const text = (raw: string): string => oneLine(raw).replace(MARKS, (mark) => `&#${mark.charCodeAt(0)};`);

export const jira: Markup = {
  text,
  code: (raw) => text(raw).replace(/.+/, '{{$&}}'),
  // Nothing can be escaped inside the block, so its own name is shown the way that control codes are.
  block: (raw) => `{noformat}\n${manyLines(raw).replace(/\{(?=noformat)/gi, '\\u007b')}\n{noformat}`,
};

import { type Markup, manyLines, oneLine } from './markup.js';

export const text: Markup = {
  text: oneLine,
  code: oneLine,
  block: (raw) => manyLines(raw).replace(/^/gm, '    '),
};

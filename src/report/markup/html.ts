import { type Markup, manyLines } from './markup.js';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

/** Also safe inside a quoted attribute. */
const text = (raw: string): string => manyLines(raw).replace(/[&<>"']/g, (mark) => ENTITIES[mark] ?? mark);

export const html: Markup = {
  text,
  code: (raw) => `<code>${text(raw)}</code>`,
  block: (raw) => `<pre><code>${text(raw)}</code></pre>`,
};

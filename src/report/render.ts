import { InputError } from '../common/errors.js';
import { SCHEMA_VERSION } from '../common/result.js';
import type { Result } from '../model/result.js';
import { refuseLater } from '../common/stored-format.js';
import { printableJson } from '../common/terminal.js';
import { renderDocument, renderSummary } from './document.js';
import { mask } from './mask.js';
import { renderReply } from './reply.js';

export const FORMATS = ['html', 'md', 'json', 'jira', 'text', 'reply'] as const;
export type Format = (typeof FORMATS)[number];

export interface RenderOptions {
  /** Lift the format's size limit, and show every list and text whole. JSON always does. */
  full?: boolean;
  /** The name of the file with `collectScript` that is sent along with a `reply`. */
  attachment?: string;
}

/** The report in one format, with credentials masked. */
export function render(result: Result, format: Format, { full = false, attachment }: RenderOptions = {}): string {
  if (!FORMATS.includes(format)) throw new InputError(`the format must be one of ${FORMATS.join(', ')}`);
  refuseLater(result.schemaVersion, SCHEMA_VERSION);
  const masked = mask(result);
  if (format === 'json') return printableJson(masked);
  return format === 'reply' ? renderReply(masked, full, attachment) : renderDocument(masked, format, full);
}

/** A few lines for a terminal. */
export function summarize(result: Result): string {
  return renderSummary(mask(result));
}

import type { Result } from '../model/result.js';
import { printable } from '../model/terminal.js';
import { fill } from './templates.js';

export const FORMATS = ['html', 'md', 'json'] as const;
export type Format = (typeof FORMATS)[number];

export interface RenderOptions {
  /** Lift the format's size limit. */
  full?: boolean;
}

export function render(result: Result, format: Format, _options: RenderOptions = {}): string {
  if (format === 'json') return `${printable(JSON.stringify(result, null, 2))}\n`;
  return fill(`${format}/report`, result);
}

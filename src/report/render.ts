import type { Result } from '../model/result.js';

export type Format = 'json';

export function render(result: Result, _format: Format): string {
  return `${JSON.stringify(result, null, 2)}\n`;
}

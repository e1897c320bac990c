import type { Rows } from '../../model/rows.js';
import type { Lines } from './log-lines.js';

/** Enough to reach back past a short stack trace to the error above it. */
const TAIL_LINES = 50;

/** Keeps the last lines of a log. */
export class LogTail {
  #runs: Lines[] = [];
  #first = 1;

  add(lines: Lines): void {
    this.#first = Math.max(lines.last - TAIL_LINES + 1, 1);
    this.#runs = [...this.#runs.filter(({ last }) => last >= this.#first), lines];
  }

  /** None when the lines are blank. */
  rows(): Rows {
    const quoted: string[] = [];
    for (const lines of this.#runs) {
      for (let number = Math.max(lines.first, this.#first); number <= lines.last; number++) {
        quoted.push(lines.quote(number));
      }
    }
    const text = quoted.join('\n').trimEnd();
    return text === '' ? {} : { log_ends: [{ text, first_line: this.#first }] };
  }
}

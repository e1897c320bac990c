import { InputError } from '../../common/errors.js';

/** The worst comes first. */
export const LOG_LEVELS = ['fatal', 'error', 'warning', 'info', 'debug'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

/** A line must pass all that are given. In a name, `*` stands for any text and `?` for any character. */
export interface LogFilters {
  namespace?: string;
  pod?: string;
  container?: string;
  /** A Node's name, or the part before its first dot. It selects the logs of its pods too. */
  node?: string;
  /** Such as `kubelet` or `crio`, or `kernel` for dmesg. */
  unit?: string;
  /** True for only the logs of the run before the last restart, and false for all but those. */
  previous?: boolean;
  /** A time such as `2026-03-02T12:00`, in UTC unless it has an offset, or a span before the capture, such as `30m`. */
  since?: string;
  until?: string;
  /** This level, and those that are worse. */
  level?: LogLevel;
  /** An RE2 expression, for the line as the file has it. */
  grep?: string;
  ignoreCase?: boolean;
}

const SECONDS_IN: Record<string, number> = { d: 86_400, h: 3600, m: 60, s: 1 };
const TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:\d\d)?)?$/;

/** `since` or `until` as SQL over `captured_at`. @throws InputError if it is neither a time nor a span. */
export function timeLimit(text: string): string {
  if (/^(\d{1,6}[dhms]){1,4}$/.test(text)) {
    const parts = [...text.matchAll(/(\d+)(\D)/g)].map(
      ([, count, unit = '']) => Number(count) * (SECONDS_IN[unit] ?? 0),
    );
    return `captured_at - to_seconds(${parts.reduce((sum, seconds) => sum + seconds)})`;
  }
  const [, day = '', clock = '00:00', zone = 'Z'] = TIME.exec(text) ?? [];
  const time = new Date(`${day}T${clock}${zone}`).toJSON() as string | null;
  // JavaScript takes 30 February for a day in March.
  if (time && new Date(day).toJSON().startsWith(day)) return `TIMESTAMP '${time}'`;
  throw new InputError(`"${text}" is neither a time such as 2026-03-02T12:00 nor a span such as 30m, 2h or 1d`);
}

/** @throws InputError for a filter that is wrong for any input. */
export function checkFilters({ since, until, level }: LogFilters): void {
  for (const time of [since, until]) if (time !== undefined) timeLimit(time);
  if (level !== undefined && !LOG_LEVELS.includes(level)) {
    throw new InputError(`the level must be one of ${LOG_LEVELS.join(', ')}`);
  }
}

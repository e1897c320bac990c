import { MASK, maskText } from '../../common/secrets.js';
import { isRecord } from '../../common/json.js';
import type { Json } from '../../model/result.js';
import { maskValue } from '../../report/mask.js';
import type { Difference, Step } from './fields.js';

/** Values are compared as they are, so a changed password shows as a change between two masks. */
export function maskedDifference({ steps, before, after }: Difference): Difference {
  const shown = steps.map((step): Step => {
    if (typeof step === 'number') return step;
    return typeof step === 'string' ? maskText(step) : (maskValue(step) as Step);
  });
  return { steps: shown, before: maskedAt(before, steps), after: maskedAt(after, steps) };
}

export const isMaskedWhole = (value: Json, steps: Step[]): boolean => maskedAt(value, steps) === MASK;

function maskedAt(value: Json, steps: Step[]): Json {
  return value === null ? null : unwrapped(maskValue(wrapped(value, steps)), steps);
}

/** The fields around a value say what it is, as `env` and `name: DB_PASSWORD` do. */
function wrapped(value: Json, steps: Step[]): Json {
  return steps.reduceRight<Json>((inner, step) => {
    if (typeof step === 'string') return { [step]: inner };
    return [typeof step === 'object' && isRecord(inner) ? { ...inner, ...without(step, inner) } : inner];
  }, value);
}

function without(keys: object, present: object): object {
  return Object.fromEntries(Object.entries(keys).filter(([key]) => !(key in present)));
}

/** Where a whole branch was masked, that mask stands for the value. */
function unwrapped(value: Json, steps: Step[]): Json {
  return steps.reduce<Json>(
    (outer) => (typeof outer === 'object' && outer ? (Object.values(outer)[0] ?? null) : outer),
    value,
  );
}

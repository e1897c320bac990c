import type { Json, Result } from '../model/result.js';
import { isRecord } from '../common/json.js';
import { memoized, rewrite } from './rewrite.js';
import { isCredential, MASK, maskCredentials, maskList, maskText } from '../common/secrets.js';

const ENVIRONMENT = /^(?:\w+_)?env(?:ironment|_?vars?|_values?|s)?$/i;
const VARIABLE = /^[A-Z][A-Z\d]*_[A-Z\d_]+$/;

/** In an entry of `env`. `valueFrom` only names where the value is kept. */
const NOT_A_VALUE = new Set(['name', 'valueFrom']);

/** Advice is the rule's own text. A variable that it says to set is no secret of the cluster's. */
const ADVICE = new Set(['remedy', 'commands', 'collect']);
const NAMES = new Set(['name', 'namespace', 'namespaces']);

/** Masks the credentials throughout a result. `render` always does. */
export function mask(result: Result): Result {
  const [inText, inAdvice] = [memoized(maskText), memoized(maskCredentials)];

  return rewrite(result, {
    text(text, field) {
      if (NAMES.has(field) && /^[a-z\d.-]*$/.test(text)) return text;
      return ADVICE.has(field) ? inAdvice(text) : inText(text);
    },
    evidence: (evidence) => maskedIn(evidence, '', inText),
  });
}

/** Masks any data from a dump, such as an object or a query's row. The names of its fields say what they hold. */
export function maskValue(value: Json): Json {
  return maskedIn(value, '', maskText);
}

function maskedIn(value: Json, field: string, inText: (text: string) => string): Json {
  if (ENVIRONMENT.test(field)) return withoutValues(value);
  if (Array.isArray(value)) return maskedTogether(value).map((item) => maskedIn(item, field, inText));
  if (isRecord(value)) {
    // In { name: 'DB_PASSWORD', value: '...' } the name says what the value is.
    const nameOf = (key: string): string => (key === 'value' && typeof value.name === 'string' ? value.name : key);
    const masked = Object.entries(value).map(([key, item]) => [inText(key), maskedIn(item, nameOf(key), inText)]);
    return Object.fromEntries(masked) as Json;
  }
  if (typeof value !== 'string') return value;
  return VARIABLE.test(field) || isCredential(field, value) || isWholeCopy(field, value) ? MASK : inText(value);
}

/** A file in a MachineConfig, which may be the pull secret in base64, or the object again with its environment. */
function isWholeCopy(field: string, value: string): boolean {
  return /^data:[^\s,]*,./.test(value) || field.endsWith('/last-applied-configuration');
}

/** An environment in any of its forms, with only the names left. */
function withoutValues(environment: Json): Json {
  if (Array.isArray(environment)) return environment.map(withoutValues);
  if (typeof environment === 'string') {
    return VARIABLE.test(environment) ? environment : environment.replace(/^([\w.-]+=)?[^]*/, `$1${MASK}`);
  }
  if (!isRecord(environment)) return environment;
  return Object.fromEntries(
    Object.entries(environment).map(([key, value]) => [key, NOT_A_VALUE.has(key) || value === null ? value : MASK]),
  );
}

/** One line of a log, or one argument of a command, may say what the next holds. A private key becomes one line. */
function maskedTogether(items: Json[]): Json[] {
  if (!items.every((item) => typeof item === 'string')) return items;
  const hasKey = items.some((line) => line.includes('PRIVATE KEY'));
  return maskList(hasKey ? maskCredentials(items.join('\n')).split('\n') : items);
}

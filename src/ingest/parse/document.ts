import { causeOf } from '../../common/errors.js';
import type { Json } from '../../model/result.js';
import { parseYaml } from '../../common/yaml.js';
import { isRecord } from '../../common/json.js';
import { type Limits, pastLimit } from '../limits.js';
import { transcode } from './fast-yaml.js';
import { isJson } from './outline.js';

/** Parses one YAML or JSON document, leaving out `metadata.managedFields`. An error's message is fit for a report. */
export function parseDocument(text: string, limits: Limits): Json {
  return (isJson(text) ? undefined : parseQuickly(text, limits)) ?? parseInFull(text, limits);
}

/** Returns undefined for YAML that the fast reader declines. */
export function parseQuickly(text: string, limits: Limits): Json | undefined {
  const json = transcode(Buffer.from(text.replaceAll('\r\n', '\n')), limits['yaml-depth'])?.json;
  return json && (JSON.parse(json.toString()) as Json);
}

/** The reference that the fast reader must agree with. */
export function parseInFull(text: string, limits: Limits): Json {
  const value = isJson(text) ? fromJson(text) : fromYaml(text, limits);
  prune(value, Math.max(text.length, limits['object-size']), limits);
  return value;
}

function fromJson(text: string): Json {
  try {
    return JSON.parse(text) as Json;
  } catch (error) {
    // V8 quotes the text around the fault, which may be a secret.
    throw new Error(`not valid JSON: ${causeOf(error).replace(/, (\.\.\.)?".*/, '')}`);
  }
}

function fromYaml(text: string, limits: Limits): Json {
  try {
    return parseYaml(text, { schema: 'core', merge: true, logLevel: 'error', maxAliasCount: limits.aliases }) as Json;
  } catch (error) {
    // The text at the fault may be long, or a secret.
    const cause = causeOf(error).replace(/: ".*"(?= at line)|:$/g, '');
    if (cause.includes('Excessive alias count')) throw new Error(pastLimit('aliases expand', 'aliases', limits));
    if (cause.includes('call stack')) throw new Error(pastLimit('it nests', 'yaml-depth', limits));
    if (cause.includes('HIDDEN***')) throw new Error('not valid YAML, because redaction left an unquoted ***HIDDEN***');
    throw new Error(`not valid YAML: ${cause}`);
  }
}

/** Drops `managedFields`, and enforces the limits: aliases can make a value far larger than its text, or circular. */
function prune(root: Json, maxSize: number, limits: Limits): void {
  let size = 0;
  const visit = (value: Json, depth: number): void => {
    size += typeof value === 'string' ? value.length : 1;
    if (size > maxSize) throw new Error(pastLimit('aliases expand', 'object-size', limits));
    if (typeof value !== 'object' || value === null) return;
    if (depth > limits['yaml-depth']) throw new Error(pastLimit('it nests', 'yaml-depth', limits));
    if (isRecord(value) && isRecord(value.metadata)) delete value.metadata.managedFields;
    for (const child of Object.values(value)) visit(child, depth + 1);
  };
  visit(root, 1);
}

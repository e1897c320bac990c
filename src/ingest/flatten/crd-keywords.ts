/** Reads one node of an OpenAPI schema as the API server decodes it. */
import type { Json } from '../../model/result.js';
import { isRecord, type JsonRecord } from '../../common/json.js';

type Test = (value: Json) => boolean;

const isText: Test = (value) => typeof value === 'string';
const isName: Test = (value) => value === null || isText(value);
const isFlag: Test = (value) => typeof value === 'boolean';
const isNumber: Test = (value) => typeof value === 'number';
/** A YAML key with nothing after it decodes as an empty schema. */
const isSchema: Test = (value) => value === null || isRecord(value);
const isSchemaList: Test = (value) => Array.isArray(value) && value.every(isSchema);

const each = (keywords: string, test: Test): [string, Test][] => keywords.split(' ').map((name) => [name, test]);

/** The keywords that the server knows, with the values it can decode. It ignores any other keyword. */
const DECODABLE = new Map([
  ...each('type format pattern title description id $ref $schema x-kubernetes-list-type x-kubernetes-map-type', isText),
  ...each('nullable uniqueItems exclusiveMinimum exclusiveMaximum', isFlag),
  ...each('x-kubernetes-preserve-unknown-fields x-kubernetes-embedded-resource x-kubernetes-int-or-string', isFlag),
  ...each('minimum maximum multipleOf', isNumber),
  ...each('minLength maxLength minItems maxItems minProperties maxProperties', Number.isInteger),
  ...each('required x-kubernetes-list-map-keys', (value) => Array.isArray(value) && value.every(isName)),
  ...each('enum x-kubernetes-validations', Array.isArray),
  ...each('allOf anyOf oneOf', isSchemaList),
  ...each('not dependencies definitions patternProperties', isRecord),
  ...each('properties', (value) => isRecord(value) && Object.values(value).every(isSchema)),
  ...each('additionalProperties additionalItems', (value) => isFlag(value) || isRecord(value)),
  ...each('default items', () => true),
]);

/** Outside combinators, nothing is wrong with these once they are decoded. */
const HARMLESS = new Map(
  [...DECODABLE].filter(([keyword]) =>
    /^(type|description|format|properties|required|nullable|enum|(min|max)\w+|x-kubernetes-validations)$/.test(keyword),
  ),
);

/** For these, `false` or an empty value differs from leaving the keyword out. */
const MEANT_WHEN_EMPTY = new Set([
  'default',
  'items',
  'not',
  '$ref',
  'dependencies',
  'additionalItems',
  'additionalProperties',
  'x-kubernetes-preserve-unknown-fields',
  'x-kubernetes-list-type',
  'x-kubernetes-map-type',
]);

/**
 * A node's own keywords, without what is bulky. `properties` becomes a list of names, a nested schema `"schema"`, a
 * list of schemas `"list"`, and prose `true`. Keywords that cannot be decoded are listed under `malformed`.
 */
export function keywordsOf(schema: JsonRecord): JsonRecord {
  const keywords: JsonRecord = {};
  const malformed: string[] = [];
  for (const keyword of Object.keys(schema)) {
    const value = schema[keyword] ?? null;
    const isDecodable = DECODABLE.get(keyword);
    if (value === null || !isDecodable) continue;
    if (!isDecodable(value)) malformed.push(keyword);
    else if (MEANT_WHEN_EMPTY.has(keyword) || !isEmpty(value)) keywords[keyword] = summary(keyword, value);
  }
  if (malformed.length > 0) keywords.malformed = malformed;
  return keywords;
}

function isEmpty(value: Json): boolean {
  return typeof value === 'object' ? Object.keys(value ?? {}).length === 0 : value === false || value === '';
}

function summary(keyword: string, value: Json): Json {
  switch (keyword) {
    case 'description':
    case 'default':
    case 'x-kubernetes-validations':
      return true;
    case 'enum':
    case 'required':
    case 'x-kubernetes-list-map-keys':
      return value;
    case 'properties':
      return Object.keys(value ?? {});
    default:
      if (Array.isArray(value)) return value.length > 0 ? 'list' : 'none';
      return isRecord(value) ? 'schema' : value;
  }
}

const PLAIN_TYPES = new Set<Json | undefined>(['string', 'integer', 'number', 'boolean', 'object', 'array']);

/**
 * Whether a node has one of the few sound forms that nine in ten have: a typed scalar, object, map or list, perhaps
 * bounded or atomic, or a free string that defaults to empty. No check can fail on one, so it needs no row.
 */
export function isPlain(schema: JsonRecord): boolean {
  const { type } = schema;
  if (!PLAIN_TYPES.has(type) || (type === 'array' && !isRecord(schema.items))) return false;
  return Object.keys(schema).every((keyword) => {
    const value = schema[keyword] ?? null;
    switch (keyword) {
      case 'items':
        return type === 'array';
      case 'additionalProperties':
        return isRecord(value) && schema.properties === undefined;
      case 'x-kubernetes-list-type':
        return type === 'array' && value === 'atomic';
      case 'x-kubernetes-map-type':
        return type === 'object' && value === 'atomic';
      case 'default':
        return type === 'string' && value === '' && !(schema.enum ?? schema.format ?? schema.minLength);
      default:
        return HARMLESS.get(keyword)?.(value) ?? false;
    }
  });
}

/** A schema directly inside another. */
export interface Child {
  keyword: string;
  /** A property's name. */
  name: string | undefined;
  /** What it adds to a path in the server's errors. */
  step: string;
  schema: JsonRecord;
}

const COMBINATORS = new Set(['allOf', 'anyOf', 'oneOf', 'not']);

export const isCombinator = ({ keyword }: Child): boolean => COMBINATORS.has(keyword);

/** Only these keywords hold schemas. `default`, `example` and `enum` hold data that may look like one. */
export function childrenOf(schema: JsonRecord): Child[] {
  const children: Child[] = [];
  const add = (keyword: string, step: string, value: Json | undefined, name?: string): void => {
    children.push({ keyword, name, step, schema: isRecord(value) ? value : {} });
  };
  for (const keyword of Object.keys(schema)) {
    const value = schema[keyword];
    if (keyword === 'properties' && isRecord(value)) {
      for (const name of Object.keys(value)) add(keyword, `.properties[${name}]`, value[name], name);
    } else if (keyword === 'items' || keyword === 'additionalProperties' || keyword === 'not') {
      if (isRecord(value)) add(keyword, `.${keyword}`, value);
    } else if (Array.isArray(value) && COMBINATORS.has(keyword)) {
      for (const [index, branch] of value.entries()) add(keyword, `.${keyword}[${index}]`, branch);
    }
  }
  return children;
}

const RESOURCE_FIELDS = new Set(['apiVersion', 'kind', 'metadata']);

/** Every resource has these fields, whether or not its schema declares them. */
export function isResourceField(name: string | undefined): boolean {
  return RESOURCE_FIELDS.has(name ?? '');
}

import {
  array,
  betaManifest,
  EMBEDDED,
  INT_OR_STRING,
  integer,
  LIST_TYPE,
  MAP_KEYS,
  manifest,
  PRESERVE,
  podSpec,
  record,
  set,
  string,
  version,
} from '../../support/crds.js';
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { analyze, query } from '../../../src/index.js';
import { recordings } from '../../support/conformance.js';
import { folderOf, toYaml } from '../../support/dump.js';

async function violationsOf(crds, columns) {
  const folder = folderOf({ 'crds.json': JSON.stringify(crds) });
  return (await query(folder, `SELECT ${columns} FROM crd_violations ORDER BY ALL`)).rows;
}

const numbered = (index, spec, more) =>
  manifest(spec, { names: { plural: `widgets${index}`, kind: 'Widget' }, ...more });

describe('crd_violations', () => {
  for (const { name, archive, truth } of recordings('crd')) {
    it(`agrees with the API server on every CRD of ${name}`, async () => {
      const { rows } = await query(archive, 'SELECT crd, field FROM crd_violations');
      const fieldsOf = (crd) => rows.filter((row) => row.crd === crd).map((row) => row.field);
      // The server stops at the first class of fault, so an invalid CRD may have further rows.
      const disagreements = truth.crds.filter(({ name: crd, valid, causes }) =>
        valid ? fieldsOf(crd).length > 0 : causes.some(({ field }) => !fieldsOf(crd).includes(field)),
      );
      assert.deepEqual(disagreements, []);
    });

    it(`reports exactly the CRDs of ${name} that the API server refused`, async () => {
      const { findings } = await analyze(archive, { only: ['crd'] });
      assert.deepEqual(
        new Set(findings.map(({ subject }) => subject.name)),
        new Set(truth.crds.filter(({ valid }) => !valid).map((crd) => crd.name)),
      );
    });
  }

  describe('paths', () => {
    const root = (more) => record({ 'app.io/size': {} }, more);
    const withRoots = (...roots) =>
      manifest(undefined, { versions: roots.map((each, index) => version(`v${index + 1}`, each)) });
    const pathsOf = async (crd) =>
      (await violationsOf([crd], 'field, location')).map(({ field, location }) => [field, location]);
    const paths = (field, location) => [
      `spec.${field}.openAPIV3Schema.properties[app.io/size].type`,
      `spec.${location}.openAPIV3Schema.properties["app.io/size"].type`,
    ];

    it('reports a lone version under spec.validation, as the server does', async () => {
      assert.deepEqual(await pathsOf(withRoots(root())), [paths('validation', 'versions[0].schema')]);
    });

    it('reports a shared schema once', async () => {
      assert.deepEqual(await pathsOf(withRoots(root(), root())), [paths('validation', 'versions[].schema')]);
    });

    it('reports each version when even a description differs', async () => {
      assert.deepEqual(await pathsOf(withRoots(root(), root({ description: 'Newer.' }))), [
        paths('versions[0].schema', 'versions[0].schema'),
        paths('versions[1].schema', 'versions[1].schema'),
      ]);
    });
  });

  it('gives the verdicts of kube-apiserver 1.34 on defaults, patterns and combinators', async () => {
    const embedded = { type: 'object', [EMBEDDED]: true, [PRESERVE]: true };
    const pair = (more) => record({ a: string(), b: integer() }, more);
    // Each schema, and the refused fields below it.
    const verdicts = [
      [array(pair(), { default: [{ b: 1 }, { b: 'x' }] }), ['default.[1].b']],
      [record({ a: string({ default: 'x' }) }, { required: ['a'], default: {} }), ['default.a']],
      [pair({ default: { a: null } }), ['default.a']],
      [record({ a: string({ nullable: true }) }, { default: { a: null } }), []],
      [record({ a: string({ nullable: true, enum: ['a'] }) }, { default: { a: null } }), ['default.a']],
      [record({ inner: pair() }, { [PRESERVE]: true, default: { other: 1 } }), []],
      [record({ inner: pair() }, { [PRESERVE]: true, default: { inner: { other: 1 } } }), ['default']],
      [{ type: 'object', additionalProperties: integer(), default: { a: 'x' } }, ['default.a']],
      [{ type: 'object', [PRESERVE]: true, enum: [{ a: 1, b: 2 }], default: { b: 2, a: 1 } }, []],
      [{ ...embedded, default: {} }, ['default.apiVersion', 'default.kind']],
      [{ ...embedded, default: { apiVersion: 'v1', kind: 'Pod' } }, []],
      [{ [INT_OR_STRING]: true, default: true }, []],
      [{ [INT_OR_STRING]: true, anyOf: [integer(), string()], default: true }, ['default']],
      [string({ oneOf: [{ minLength: 1 }, { pattern: '^a' }], default: 'a' }), ['default']],
      [string({ oneOf: [{ minLength: 1 }, { pattern: '^a' }], default: 'b' }), []],
      [string({ not: { enum: ['a'] }, default: 'a' }), ['default']],
      [string({ allOf: [{ minLength: 2 }], default: 'a' }), ['default']],
      [string({ maxLength: 2, default: 'é𝄞' }), []],
      [string({ format: 'date-time', default: '' }), ['default']],
      [string({ format: 'date-time', default: '2020-01-02T03:04:05Z' }), []],
      [string({ format: 'duration', default: '1 day' }), []],
      [integer({ maximum: 3, exclusiveMaximum: true, default: 3 }), ['default']],
      [{ type: 'number', multipleOf: 0.5, default: 1.5 }, []],
      [{ type: 'number', multipleOf: 0.5, default: 3 }, ['default']],
      [{ ...set(string()), default: ['a', 'a'] }, []],
      [string({ pattern: '^[\\p{L}\\p{N}]{0,1000}$' }), []],
      [string({ pattern: '(?<name>a)' }), []],
      [string({ pattern: 'a{1001}' }), ['pattern']],
      [string({ pattern: '\\u0041' }), ['pattern']],
      [string({ pattern: '\\C' }), ['pattern']],
      [{ type: 'object', anyOf: [{ additionalProperties: false }] }, []],
      [{ type: 'object', anyOf: [{ properties: { metadata: {} } }] }, ['anyOf[0].properties[metadata]']],
      [{ [INT_OR_STRING]: true, oneOf: [integer(), string()] }, ['oneOf[0].type', 'oneOf[1].type']],
      [{ ...embedded, properties: { kind: integer() } }, ['properties[kind].type']],
    ];
    const rows = await violationsOf(
      verdicts.map(([schema], index) => numbered(index, schema)),
      'crd, field',
    );
    const fieldsOf = (index) =>
      rows.filter(({ crd }) => crd.startsWith(`widgets${index}.`)).map(({ field }) => field.split('[spec].')[1]);
    assert.deepEqual(
      verdicts.map(([schema], index) => [schema, fieldsOf(index)]),
      verdicts,
    );
  });

  it('judges a lone file of manifests for the newest release', async () => {
    const file = `${folderOf({ 'crd.yaml': toYaml(betaManifest(podSpec())) })}/crd.yaml`;
    const { findings } = await analyze(file, { only: ['crd'] });
    assert.deepEqual(findings.map(({ rule }) => rule).sort(), ['crd-list-key-optional', 'crd-v1beta1-removed']);
  });

  it('words every violation, whatever the keywords hold', async () => {
    const names = [
      'type',
      'items',
      'properties',
      'required',
      'default',
      'enum',
      'pattern',
      'multipleOf',
      'anyOf',
      'not',
    ];
    const keyword = fc.constantFrom(...names, 'additionalProperties', LIST_TYPE, MAP_KEYS, EMBEDDED);
    const { schema } = fc.letrec((tie) => ({
      schema: fc.dictionary(
        keyword,
        fc.oneof({ maxDepth: 3 }, fc.jsonValue({ maxDepth: 2 }), fc.constantFrom('map', 'object', 0), tie('schema')),
        { maxKeys: 5 },
      ),
    }));
    const crds = fc.sample(schema, { seed: 1, numRuns: 300 }).map((each, index) => numbered(index, each));
    const rows = await violationsOf(crds, 'field, message, location, problem, edit');
    assert.ok(rows.length > crds.length);
    assert.deepEqual(
      rows.filter((row) => !Object.values(row).every(Boolean)),
      [],
    );
  });
});

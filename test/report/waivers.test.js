import assert from 'node:assert/strict';
import { anonymize, failing, parseWaivers, render, waive } from '../../src/index.js';
import { toYaml } from '../support/dump.js';
import { finding, ref, result, schemaErrors } from '../support/results.js';

const [cart, till, door] = ['shop/cart', 'shop/till', 'office/door'].map((id) => finding({ subject: ref('Pod', id) }));
const ALL = result({ findings: [cart, till, door] });

const applied = (waiver, to = ALL) =>
  waive(to, parseWaivers(toYaml({ version: 1, waivers: [{ reason: 'Known since May', ...waiver }] })));
const stillFailing = (waiver) => failing(applied(waiver).result, 'info').map(({ subject }) => subject.name);

describe('waivers', () => {
  it('accept findings by fingerprint, rule or subject', () => {
    assert.deepEqual(stillFailing({ fingerprint: till.fingerprint }), ['cart', 'door']);
    assert.deepEqual(stillFailing({ rule: 'crash-loop' }), []);
    assert.deepEqual(stillFailing({ rule: 'crash-loop', namespace: 'shop' }), ['door']);
    assert.deepEqual(stillFailing({ rule: '*', kind: 'Pod', name: 'ca*' }), ['till', 'door']);
  });

  it('take a fingerprint from an anonymized report', () => {
    assert.deepEqual(stillFailing({ fingerprint: anonymize(ALL).result.findings[0].fingerprint }), ['till', 'door']);
  });

  it('read a fingerprint that looks like a number as text', () => {
    const [waiver] = parseWaivers('version: 1\nwaivers:\n- {fingerprint: 0012345678901e23, reason: x}');
    assert.equal(waiver.fingerprint, '0012345678901e23');
  });

  it('list what they accept in every format', () => {
    const { result: waived } = applied({ rule: 'crash-loop', name: 'door' });
    assert.deepEqual(schemaErrors(waived), []);
    for (const format of ['html', 'md', 'jira', 'text'])
      assert.match(render(waived, format), /Waived[^]*door.*Known since May/);
  });

  it('leave the effects of a waived cause in sight', () => {
    const findings = [cart, { ...till, causedBy: cart.fingerprint }];
    const { result: waived } = applied({ fingerprint: cart.fingerprint }, result({ findings }));
    assert.match(render(waived, 'text'), /1\. Warning: Pod shop\/till/);
  });

  it('expire by the day of the capture, not by the clock', () => {
    assert.deepEqual(stillFailing({ rule: 'crash-loop', expires: '2026-03-02' }), []);
    assert.equal(stillFailing({ rule: 'crash-loop', expires: '2026-03-01' }).length, 3);
    assert.equal(applied({ rule: 'crash-loop', expires: '2026-03-01' }).expired.length, 1);
  });

  it('tell which matched nothing', () => {
    assert.deepEqual([applied({ rule: 'crash-lop' }).unused.length, applied({ rule: 'crash-loop' }).unused], [1, []]);
  });

  for (const [text, message] of Object.entries({
    '': /"version" and "waivers"/,
    'waivers: []': /"version" is missing/,
    'version: 2\nwaivers: []': /reads version 1/,
    'version: 1\nwaivers: [{rule: a}]': /"waivers.0.reason" is missing/,
    'version: 1\nwaivers: [{rule: a, reason: " "}]': /it is empty/,
    'version: 1\nwaivers: [{reason: a}]': /needs a rule or a fingerprint/,
    'version: 1\nwaivers: [{rule: a, reason: a, namespce: b}]': /"waivers.0.namespce" is not a known field/,
    'version: 1\nwaivers: [{rule: a, reason: a, expires: soon}]': /write it like/,
    'version: [': /^[^\n]+$/,
  })) {
    it(`refuse ${JSON.stringify(text)}`, () =>
      assert.throws(() => parseWaivers(text), { name: 'InputError', message }));
  }
});

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { readAdmissionConfig } from '../../src/ingest/admission.js';
import { folderOf, toYaml } from '../support/dump.js';

const config = { podNodeSelectorPluginConfig: { clusterDefaultNodeSelector: 'tier=app', shop: 'disk=ssd' } };
const wrapped = (plugin, apiVersion = 'apiserver.config.k8s.io/v1') =>
  toYaml({
    apiVersion,
    kind: 'AdmissionConfiguration',
    plugins: [
      { name: 'EventRateLimit', path: 'not-needed.yaml' },
      { name: 'PodNodeSelector', ...plugin },
    ],
  });

async function read(text, files) {
  const rows = await readAdmissionConfig(join(folderOf({ 'etc/admission': text, ...files }), 'etc/admission'));
  return Object.fromEntries(rows.admission_settings.map(({ name, value }) => [name, value]));
}

describe('the admission configuration', () => {
  for (const [form, text] of Object.entries({
    'the legacy form': toYaml(config),
    JSON: JSON.stringify(config),
    'a path relative to the file': wrapped({ path: 'plugins/selector.yaml' }),
    'the older API version': wrapped({ path: 'plugins/selector.yaml' }, 'apiserver.k8s.io/v1alpha1'),
    'an inline configuration, which wins over a path': wrapped({ configuration: config, path: 'absent.yaml' }),
  })) {
    it(`reads ${form}`, async () => {
      const entries = await read(text, { 'etc/plugins/selector.yaml': toYaml(config) });
      assert.deepEqual(entries, config.podNodeSelectorPluginConfig);
    });
  }

  it('finds a file beside it that is named by its path on the host', async () => {
    const text = wrapped({ path: join(folderOf(), 'selector.yaml') });
    assert.deepEqual(await read(text, { 'etc/selector.yaml': toYaml(config) }), config.podNodeSelectorPluginConfig);
  });

  it('records that a file sets no default', async () => {
    assert.deepEqual(await read(wrapped({})), { clusterDefaultNodeSelector: '' });
    assert.deepEqual(await read('podNodeSelectorPluginConfig:\n'), { clusterDefaultNodeSelector: '' });
  });

  for (const [fault, text, message] of [
    ['another kind of file', 'kind: Pod', /admission: it is not an AdmissionConfiguration/],
    ['an empty file', '', /it is not an AdmissionConfiguration/],
    ['broken YAML', 'a: [', /^cannot use the admission configuration [^\n]+$/],
    ['a selector that is not text', 'podNodeSelectorPluginConfig: {shop: {a: b}}', /podNodeSelectorPluginConfig\.shop/],
    ['a missing plugin file', wrapped({ path: 'absent.yaml' }), /configuration \S+absent\.yaml: ENOENT/],
  ]) {
    it(`refuses ${fault}`, () => assert.rejects(read(text), { name: 'InputError', message }));
  }
});

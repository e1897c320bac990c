import assert from 'node:assert/strict';
import { analyze, anonymize, FORMATS, render, SIZE_LIMITS } from '../../src/index.js';
import { dumpOf } from '../support/dump.js';
import { config, graphOf, onPlatform, risk } from '../support/graph-data.js';
import { clusterVersion } from '../support/objects.js';
import { schemaErrors } from '../support/results.js';

const SECRET_QUERY =
  'group(kube_secret_info{namespace="kube-system",secret="aws-creds"})\nor 0 * group(kube_secret_info)';

function resultWith(edges, targetVersion = '4.21.1') {
  const history = [{ version: '4.20.2' }, { version: '4.20.0' }];
  const status = { platformStatus: { type: 'AWS' }, apiServerURL: 'https://api.shop.acme-corp.com:6443' };
  const objects = [clusterVersion('4.20.2', { status: { history } }), config('Infrastructure', { status })];
  return analyze(dumpOf({ objects }), { only: ['upgrade-blocked'], targetVersion, graphData: graphOf(edges) });
}

describe('conditional update risks in a report', () => {
  let result;
  before(async () => {
    result = await resultWith([
      risk('EveryCluster', '4.21.1', { fixedIn: '4.21.2', url: 'https://redhat.atlassian.net/browse/MCO-1' }),
      risk('NeedsSecrets', '4.21.1', { promql: SECRET_QUERY, url: 'https://issues.redhat.com/browse/CCO-2' }),
      risk('OnlyGcp', '4.21.1', { promql: onPlatform('GCP'), url: 'https://access.redhat.com/solutions/3' }),
      risk('CrossedEarlier', '4.20.2', { url: 'https://bugzilla.redhat.com/show_bug.cgi?id=4' }),
    ]);
  });

  it('are answered in a reply, also when none applies', async () => {
    assert.match(render(result, 'reply'), /1 conditional update risk applies: EveryCluster\./);
    assert.doesNotMatch(render(result, 'reply'), /No known|not checked/);
    assert.match(
      render(await resultWith([]), 'reply'),
      /No known conditional update risk applies on the way to 4\.21\.1\./,
    );
  });

  it('fit the schema', () => {
    assert.deepEqual(schemaErrors(result), []);
  });

  for (const format of FORMATS.filter((each) => !['json', 'reply'].includes(each))) {
    it(`are shown in ${format}`, () => {
      // The shortest format has room for the query only in full.
      const report = render(result, format, { full: format === 'text' });
      for (const expected of [
        /1 conditional update risk applies: EveryCluster\./,
        /1 conditional update risk could not be evaluated\./,
        /From 4\.20\.2, the nearest release that is free of risks is 4\.21\.2\./,
        /Applies.{0,20}EveryCluster[^]*browse\/MCO[^]*Fixed in 4\.21\.2/,
        /Not known.{0,20}NeedsSecrets[^]*the Secrets \(kube-system\)[^]*aws-creds/,
        /Ruled out.{0,30}OnlyGcp/,
        /last update, 4\.20\.0 to 4\.20\.2[^]*CrossedEarlier/,
        /newest release is 4\.22\.3/,
      ]) {
        assert.match(report, expected);
      }
    });
  }

  it('are told to a customer, with the nearest release that is free of them', () => {
    assert.match(render(result, 'reply'), /without known risks is 4\.21\.2\.\n- EveryCluster: .*browse\/MCO/);
  });

  it('keep their public text and their query through masking and anonymizing', () => {
    const { knownRisks, riskCheck } = JSON.parse(render(anonymize(result).result, 'json')).upgrade;
    assert.deepEqual([knownRisks, riskCheck], [result.upgrade.knownRisks, result.upgrade.riskCheck]);
  });

  it("lose the credentials and hosts that a site's own risk may hold", async () => {
    const own = await resultWith([
      risk('Local', '4.21.1', {
        url: 'https://admin:hunter2secret@wiki.acme-corp.com/risk',
        message: 'The mirror at 10.20.30.40 breaks api.shop.acme-corp.com.',
        promql: 'group(probe_success{instance="mirror.acme-corp.com"})',
      }),
    ]);
    for (const format of FORMATS) {
      assert.doesNotMatch(render(own, format), /hunter2/);
      assert.doesNotMatch(render(anonymize(own).result, format), /hunter2|acme-corp|10\.20\.30\.40/);
    }
  });

  it('stay text, and link only to the web', async () => {
    const hostile = await resultWith([
      risk('<script>a</script>', '4.21.1', {
        url: 'javascript:alert(1)',
        message: '\u001b[2J\n# @someone <img src=x>',
      }),
    ]);
    assert.doesNotMatch(render(hostile, 'html'), /<script>a|<img src=x|href="javascript/);
    assert.doesNotMatch(render(hostile, 'md'), /^# @|[^\\]<img/m);
    assert.ok(!render(hostile, 'text').includes('\u001b'));
  });

  it('say "not evaluated", and never "no risk", for an unknown target', async () => {
    const report = render(await resultWith([], '4.21.30'), 'md');
    assert.match(report, /Not evaluated\. 4\.21\.30 is in no channel/);
    assert.doesNotMatch(report, /no conditional update risk/);
    assert.match(render(await resultWith([]), 'md'), /4\.20\.2 to 4\.21\.1 has no conditional update risk/);
  });

  it('keep within the size limits, however many there are', async () => {
    const many = await resultWith(
      Array.from({ length: 300 }, (_, index) =>
        risk(`Risk${index}`, index % 2 ? '4.21.1' : '4.20.2', { message: 'Long. '.repeat(900) }),
      ),
    );
    for (const [format, limit] of Object.entries(SIZE_LIMITS)) {
      const report = render(many, format);
      assert.ok(report.length <= limit, `${format} has ${report.length} characters`);
      assert.match(report, format === 'json' ? /Risk299/ : /150 conditional update risks apply/);
    }
  });
});

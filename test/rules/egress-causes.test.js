import assert from 'node:assert/strict';
import { analyze } from '../../src/index.js';
import { reporting } from '../support/control-plane.js';
import { dumpOf } from '../support/dump.js';
import { degraded, proxy, UNTRUSTED } from '../support/errors.js';
import { monitoringLog } from '../support/monitoring.js';
import { logged } from './network/builders.js';

const NO_ANSWER = 'dial tcp: lookup api.openshift.com on 172.30.0.10:53: server misbehaving';

const timeouts = logged(
  'openshift-dns/dns-default',
  'dns',
  '[ERROR] plugin/errors: 2 quay.io. A: read udp 10.128.2.4:41000->192.0.2.53:53: i/o timeout',
  { isReady: true, times: 30 },
);

const insightsFails = (error) => ({
  objects: [proxy(), degraded('insights', `Post "https://console.redhat.com/upload": ${error}`)],
});

const CALLERS = {
  'update-service-unreachable': (error) => ({
    objects: reporting('RetrievedUpdates', 'False', {
      reason: 'RemoteFailed',
      message: `Get "https://api.openshift.com/graph": ${error}`,
    }),
  }),
  'telemetry-upload-failing': (error) => ({
    files: monitoringLog(
      'telemeter-client',
      `msg="unable to forward results" err="Post \\"https://infogw.api.openshift.com/upload\\": ${error}"`,
    ),
  }),
  'remote-write-failing': (error) => ({
    files: monitoringLog(
      'prometheus',
      `url=https://metrics.example.com msg="Failed to send batch, retrying" err="${error}"`,
    ),
  }),
  'alertmanager-notifications-failing': (error) => ({
    files: monitoringLog(
      'alertmanager',
      `msg="Notify for alerts failed" err="team/slack[0]: notify retry canceled: ${error}"`,
    ),
  }),
};

/** The rules of the findings that have no cause, when a caller fails with `error` beside a fault. */
async function rootsOf(cause, fault, caller, error) {
  const { objects = [], files } = CALLERS[caller](error);
  const dump = dumpOf({ objects: [fault.objects, objects], files: { ...fault.files, ...files } });
  const { findings } = await analyze([dump], { only: [cause, caller] });
  assert.equal(findings.length, 2);
  return new Set(findings.filter(({ causedBy }) => !causedBy).map(({ rule }) => rule));
}

describe('calls out of the cluster', () => {
  for (const caller of Object.keys(CALLERS)) {
    it(`folds ${caller} under a name server that does not answer`, async () =>
      assert.deepEqual(
        await rootsOf('dns-upstream-failing', timeouts, caller, NO_ANSWER),
        new Set(['dns-upstream-failing']),
      ));

    it(`keeps ${caller} apart when its host resolves`, async () => {
      const roots = await rootsOf('dns-upstream-failing', timeouts, caller, 'dial tcp 192.0.2.9:443: i/o timeout');
      assert.equal(roots.size, 2);
    });
  }

  for (const caller of ['update-service-unreachable', 'telemetry-upload-failing']) {
    for (const [cause, error] of [
      ['proxy-unreachable', 'proxyconnect tcp: dial tcp 192.0.2.8:3128: connect: connection refused'],
      ['proxy-login-rejected', 'Proxy Authentication Required'],
      ['proxy-ca-untrusted', UNTRUSTED],
    ]) {
      it(`folds ${caller} under ${cause}`, async () =>
        assert.deepEqual(await rootsOf(cause, insightsFails(error), caller, error), new Set([cause])));
    }

    it(`keeps ${caller} apart from another host that the proxy refuses`, async () =>
      assert.equal((await rootsOf('proxy-refuses-host', insightsFails('Forbidden'), caller, 'Forbidden')).size, 2));
  }
});

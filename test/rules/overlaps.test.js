import assert from 'node:assert/strict';
import { analyze } from '../../src/index.js';
import { degraded, namedCertificate } from '../support/control-plane.js';
import { dumpOf } from '../support/dump.js';
import { clusterVersion, condition } from '../support/objects.js';
import { clusterOperator } from '../support/platform.js';
import { logged } from './network/builders.js';
import { cloudCredential, on } from './upgrade/builders.js';

async function assertOneCause(objects, cause, other, files) {
  const { findings } = await analyze([dumpOf({ objects, files })], { only: [cause, other] });
  assert.deepEqual(
    findings.map(({ rule, causedBy }) => [rule, causedBy]),
    [
      [cause, undefined],
      [other, findings[0].fingerprint],
    ],
  );
}

describe('a fault that rules of two areas see', () => {
  it("is one cause for a wrong key of the API server's certificate", () =>
    assertOneCause(
      [
        namedCertificate('api-tls', 'api.example.com'),
        degraded('kube-apiserver', 'failed to load SNI cert and key: tls: private key does not match public key'),
      ],
      'apiserver-certificate-unloadable',
      'certificate-key-mismatch',
    ));

  it("is one cause for an unreadable key of the router's certificate", () => {
    const { objects, files } = logged(
      'openshift-ingress/router-default',
      'router',
      "unable to load SSL private key from PEM file '/var/lib/haproxy/router/certs/default.pem'.",
    );
    return assertOneCause(objects, 'certificate-key-mismatch', 'router-reload-failing', files);
  });

  it('is one cause for cloud credentials in Manual mode', () =>
    assertOneCause(
      [
        clusterVersion('4.16.20'),
        on('AWS'),
        cloudCredential('Manual'),
        clusterOperator('cloud-credential', {
          conditions: [
            condition('Upgradeable', 'False', {
              reason: 'MissingUpgradeableAnnotation',
              message: 'Upgradeable annotation needs updating before upgrade. See Manually Creating IAM.',
            }),
          ],
        }),
      ],
      'cloud-credentials-unprepared',
      'cloud-credentials-block-upgrade',
    ));
});

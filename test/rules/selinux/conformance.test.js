import assert from 'node:assert/strict';
import { analyze, query } from '../../../src/index.js';
import { recordings } from '../../support/conformance.js';

const distinct = (texts) => [...new Set(texts)].sort((a, b) => a.localeCompare(b));

for (const { name, archive, truth } of recordings('selinux')) {
  describe(`the verdicts of the real warning controller in ${name}`, () => {
    it('are the pairs in selinux_conflicts', async () => {
      const sql =
        'SELECT qualified(namespace1, pod1) AS pod1, qualified(namespace2, pod2) AS pod2, property FROM selinux_conflicts';
      const pairs = (rows) =>
        distinct(rows.map(({ pod1, pod2, property }) => `${distinct([pod1, pod2]).join()} ${property}`));
      assert.deepEqual(pairs((await query(archive, sql)).rows), pairs(truth.conflicts));
    });

    it('are the pods in selinux_mixed_labels', async () => {
      const { rows } = await query(
        archive,
        'SELECT qualified(namespace, pod) AS pod, volume FROM selinux_mixed_labels',
      );
      const mounts = (list) =>
        distinct(
          list
            .filter(({ volume }) => !volume.startsWith('kube-api-access-'))
            .map(({ pod, volume }) => `${pod} ${volume}`),
        );
      assert.deepEqual(mounts(rows), mounts(truth.multiple_labels));
    });

    it('are the volumes that get a finding, each with all its conflicting pods', async () => {
      const { findings } = await analyze(archive, { only: ['selinux-label-conflict'] });
      const volumeOf = ({ group, pod1 }) => truth.groups[group].controller_view[pod1].uniqueVolumeName;
      assert.equal(findings.length, distinct(truth.conflicts.map(volumeOf)).length);
      const podsByFinding = findings.map(
        ({ related }) => new Set(related.map((pod) => `${pod.namespace}/${pod.name}`)),
      );
      const missed = truth.conflicts.filter(
        ({ pod1, pod2 }) => !podsByFinding.some((pods) => pods.has(pod1) && pods.has(pod2)),
      );
      assert.deepEqual(missed, []);
    });
  });
}

import assert from 'node:assert/strict';
import { analyze, query } from '../../../src/index.js';
import { recordings } from '../../support/conformance.js';

/** A fragment of the scheduler's reason for each filter, other than NodeResourcesFit. */
const REASONS = {
  NodeUnschedulable: /were unschedulable/,
  TaintToleration: /untolerated taint/,
  NodeAffinity: /Pod's node affinity/,
  NodePorts: /free ports/,
  VolumeRestrictions: /ReadWriteOncePod/,
  VolumeBinding: /PersistentVolume's node affinity|persistent volumes to bind/,
  PodTopologySpread: /topology spread/,
  InterPodAffinity: /affinity rules/,
};

const FIRST_FILTERS = `
  SELECT pods.namespace || '/' || pods.name AS pod, nodes.name AS node, arg_min(filter, filter_order) AS filter
  FROM pods
  CROSS JOIN nodes
  LEFT JOIN (
    SELECT namespace, pod, coalesce(node, name) AS node, filter, filter_order
    FROM scheduling_blockers JOIN nodes ON coalesce(node, name) = name
  ) AS blocker ON (blocker.namespace, blocker.pod, blocker.node) = (pods.namespace, pods.name, nodes.name)
  WHERE pods.node IS NULL
  GROUP BY ALL
  ORDER BY ALL`;

for (const { name, archive, truth } of recordings('scheduling')) {
  describe(`kube-scheduler's verdicts in ${name}`, () => {
    let rowsOf;
    before(async () => {
      const { rows } = await query(archive, FIRST_FILTERS);
      rowsOf = (probe) => rows.filter((row) => row.pod === probe.pod);
    });

    it('leaves each pod the same nodes', () => {
      for (const probe of truth.probes) {
        const open = rowsOf(probe).flatMap((row) => (row.filter ? [] : row.node));
        assert.deepEqual(open, probe.feasible_nodes, `${probe.pod} ${probe.traits.join()}`);
      }
    });

    it('fails as many nodes at each filter', () => {
      // Nodes that the scheduler rules out before filtering have no filter of their own.
      const filtered = truth.probes.filter(
        (p) => !p.pod_reason && !/satisfy plugin/.test(Object.keys(p.reasons).join()),
      );
      assert.ok(filtered.length > 100);
      for (const probe of filtered) {
        for (const [filter, text] of Object.entries(REASONS)) {
          const recorded = Object.entries(probe.reasons).reduce((sum, [why, n]) => sum + (text.test(why) ? n : 0), 0);
          assert.equal(rowsOf(probe).filter((row) => row.filter === filter).length, recorded, `${probe.pod} ${filter}`);
        }
      }
    });
  });
}

for (const { name, stem, archive, truth } of recordings('nodeselector')) {
  describe(`kube-apiserver's verdicts in ${name}`, () => {
    const options = { admissionConfig: `${stem}.podnodeselector.yaml` };

    it('admits or refuses each workload alike', async () => {
      const sql = `SELECT namespace || '/' || name AS id, outcome, node_selector::VARCHAR AS selector
        FROM node_selector_admission WHERE kind <> 'ReplicaSet'`;
      const { rows } = await query(archive, sql, options);
      assert.deepEqual(
        new Map(rows.map((row) => [row.id, [row.outcome, JSON.parse(row.selector)]])),
        new Map(truth.workloads.map((each) => [each.workload, [each.why ?? 'admitted', each.node_selector]])),
      );
    });

    it('finds the same pods stale', async () => {
      const { rows } = await query(archive, `SELECT namespace || '/' || pod AS pod FROM stale_node_selectors`, options);
      const stale = truth.pods.filter((each) => each.stale);
      assert.deepEqual(new Set(rows.map((row) => row.pod)), new Set(stale.map((each) => each.pod)));
    });

    it('reports the stale pods that the scheduler could not place, even without the configuration', async () => {
      const { findings } = await analyze(archive, { only: ['node-selector-stale'] });
      const stuck = truth.pods.filter((each) => each.stale && !each.schedulable);
      assert.deepEqual(
        new Set(findings.flatMap(({ related }) => related.map((pod) => `${pod.namespace}/${pod.name}`))),
        new Set(stuck.map((each) => each.pod)),
      );
    });
  });
}

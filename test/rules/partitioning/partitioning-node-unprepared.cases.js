import { node } from '../../support/objects.js';
import { CORES, partitioned, pinnedNode, unpartitioned } from './builders.js';

export default [
  {
    name: 'fires on nodes without the resource in capacity or allocatable',
    objects: [partitioned, pinnedNode('a'), node('b'), node('c', { status: { capacity: CORES } })],
    findings: [
      { subject: 'Node/b', severity: 'warning', message: /in its capacity/ },
      { subject: 'Node/c', message: /in its allocatable resources/ },
    ],
  },
  { name: 'accepts nodes that offer it', objects: [partitioned, pinnedNode('a')], status: 'passed' },
  { name: 'does not apply without AllNodes', objects: [unpartitioned, node('b')], status: 'not_applicable' },
  { name: 'needs the Infrastructure', without: ['Infrastructure'], objects: [node('b')], status: 'not_evaluated' },
];

import { node } from '../../support/objects.js';
import { detectorLog, on } from './builders.js';

const next = { version: '4.10.20', objects: [on('VSphere'), node('a'), node('b')] };
const has = (name, version) => `Node ${name} has HW version vmx-${version}`;

export default [
  {
    name: 'names the nodes',
    ...next,
    files: detectorLog(has('a', 13), has('b', 15)),
    findings: [
      {
        related: ['Node/a'],
        message: 'The upgrade to 4.11 needs virtual hardware vmx-15, and 1 node has vmx-13: a.',
        remedy: /drain it.*uncordon it/,
      },
    ],
  },
  {
    name: 'goes by the last line, and by nodes that still exist',
    ...next,
    files: detectorLog([has('a', 13), 90], has('gone', 13), has('a', 15), has('b', 17)),
    status: 'passed',
  },
  { name: 'needs a line for each node', ...next, files: detectorLog(has('a', 15)), status: 'not_evaluated' },
  { name: 'has no bearing on 4.10', ...next, version: '4.9.20', status: 'not_applicable' },
];

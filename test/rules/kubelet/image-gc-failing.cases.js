import { kubeletLogged } from '../../support/node-faults.js';
import { event, node } from '../../support/objects.js';

const FAILED =
  'Failed to garbage collect required amount of images. Attempted to free 9000000 bytes, but only found 0 bytes eligible to free.';
const said = (count) =>
  kubeletLogged('Started', { objects: event(node('worker-1'), 'FreeDiskSpaceFailed', FAILED, { count }) });

export default [
  {
    name: "reads the node's events",
    ...said(6),
    findings: [{ subject: 'Node/worker-1', message: /0 bytes eligible/, commands: [/^ssh /] }],
  },
  { name: 'accepts one attempt', ...said(1), status: 'passed' },
  { name: 'needs events', without: ['Event'], status: 'not_evaluated' },
];

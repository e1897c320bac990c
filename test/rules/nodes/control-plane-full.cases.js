import { node, pod } from '../../support/objects.js';

const master = node('master-0', { labels: { 'node-role.kubernetes.io/control-plane': '' } });
const asking = (name, requests, { on = 'master-0', status } = {}) =>
  pod(`shop/${name}`, { spec: { nodeName: on, containers: [{ name: 'app', resources: { requests } }] }, status });

export default [
  {
    name: 'adds up the requests on the node',
    objects: [master, asking('a', { cpu: '3', memory: '15Gi' }), asking('b', { cpu: '800m' })],
    findings: [
      {
        subject: 'Node/master-0',
        message: 'Pods request 95% of the CPU and 94% of the memory on control plane node master-0.',
      },
    ],
  },
  {
    name: 'accepts 90%, and leaves out finished pods',
    objects: [master, asking('a', { cpu: '3600m' }), asking('b', { cpu: '1' }, { status: { phase: 'Succeeded' } })],
    status: 'passed',
  },
  {
    name: 'accepts a full worker',
    objects: [node('worker-1'), asking('a', { cpu: '4' }, { on: 'worker-1' })],
    status: 'passed',
  },
  { name: 'needs pods', objects: [master], without: ['Pod'], status: 'not_evaluated' },
];

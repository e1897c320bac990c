import { catalogPod, pulling } from './builders.js';

const mirror = (error) => catalogPod('mirror', pulling(error), 'mirror.example.com/index:v4.20');

export default [
  {
    name: 'fires on a missing tag',
    objects: [mirror('manifest unknown')],
    findings: [{ subject: 'CatalogSource/openshift-marketplace/mirror', remedy: /spec\.image/ }],
  },
  {
    name: 'fires on refused credentials',
    objects: [mirror('unauthorized: access denied')],
    findings: [{ remedy: /spec\.secrets/ }],
  },
  {
    name: 'knows the refusal of Docker Hub, and that an account there is no registry',
    objects: [
      catalogPod('own', pulling('reading manifest v1: requested access to the resource is denied'), 'shop/index:v1'),
    ],
    findings: [{ message: /because docker\.io refuses the pull/ }],
  },
  { name: 'leaves out a registry that is down', objects: [mirror('dial tcp: i/o timeout')], status: 'passed' },
  { name: 'needs pods', without: ['Pod'], status: 'not_evaluated' },
];

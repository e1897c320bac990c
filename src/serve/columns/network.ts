import type { Json } from '../../model/result.js';
import { get, list, text, texts } from '../fields.js';
import { AGE, type ColumnsByKind, column, each, firstThree, labelsAt, NAME, NONE, selectorAt, wide } from './column.js';

function loadBalancerAddresses(object: Json): string[] {
  const addresses = list(object, 'status.loadBalancer.ingress').map(
    (entry) => text(entry, 'ip') || text(entry, 'hostname'),
  );
  return [...new Set(addresses)].filter(Boolean).sort();
}

function externalAddress(service: Json): string {
  const [type, given] = [text(service, 'spec.type'), texts(service, 'spec.externalIPs')];
  if (type === 'ExternalName') return text(service, 'spec.externalName');
  return type === 'LoadBalancer' ? [...loadBalancerAddresses(service), ...given].join() || '<pending>' : given.join();
}

function servicePorts(service: Json): string {
  const numbers = (port: Json): string => [text(port, 'port'), text(port, 'nodePort')].filter(Boolean).join(':');
  return list(service, 'spec.ports')
    .map((port) => `${numbers(port)}/${text(port, 'protocol')}`)
    .join();
}

function endpoints(object: Json): string {
  const addresses = list(object, 'subsets').flatMap((subset) => {
    const [ips, ports] = [each(subset, 'addresses', 'ip'), each(subset, 'ports', 'port')];
    return ports.length > 0
      ? ports.flatMap((port) => ips.map((ip) => `${ip.includes(':') ? `[${ip}]` : ip}:${port}`))
      : ips;
  });
  return list(object, 'subsets').length > 0 ? firstThree(addresses) : NONE;
}

/** Its host, or why no router took it. */
function routeHost(route: Json): string {
  const verdicts = list(route, 'status.ingress').flatMap((ingress) => list(ingress, 'conditions'));
  const admissions = verdicts.filter((verdict) => text(verdict, 'type') === 'Admitted');
  const isRefused = admissions.length > 0 && admissions.every((verdict) => text(verdict, 'status') === 'False');
  return isRefused ? text(admissions[0], 'reason') : text(route, 'spec.host');
}

export const NETWORK_COLUMNS: ColumnsByKind = {
  Service: [
    NAME,
    column('Type', 'spec.type'),
    column('Cluster-IP', 'spec.clusterIP', NONE),
    column('External-IP', externalAddress, NONE),
    column('Port(s)', servicePorts, NONE),
    AGE,
    ...wide(column('Selector', (object) => labelsAt(object, 'spec.selector'), NONE)),
  ],
  Endpoints: [NAME, column('Endpoints', endpoints), AGE],
  'EndpointSlice.discovery.k8s.io': [
    NAME,
    column('AddressType', 'addressType'),
    column('Ports', (object) => firstThree(each(object, 'ports', 'port')), '<unset>'),
    column(
      'Endpoints',
      (object) => firstThree(list(object, 'endpoints').flatMap((one) => texts(one, 'addresses'))),
      '<unset>',
    ),
    AGE,
  ],
  'Ingress.networking.k8s.io': [
    NAME,
    column('Class', 'spec.ingressClassName', NONE),
    column('Hosts', (object) => firstThree(each(object, 'spec.rules', 'host').filter(Boolean)), '*'),
    column('Address', (object) => loadBalancerAddresses(object).join()),
    column('Ports', (object) => (get(object, 'spec.tls') ? '80, 443' : '80')),
    AGE,
  ],
  'NetworkPolicy.networking.k8s.io': [
    NAME,
    column('Pod-Selector', (object) => selectorAt(object, 'spec.podSelector'), NONE),
    AGE,
  ],
  'Route.route.openshift.io': [
    NAME,
    column('Host/Port', routeHost),
    column('Path', 'spec.path'),
    column('Services', (route) =>
      [text(route, 'spec.to.name'), ...each(route, 'spec.alternateBackends', 'name')].join(),
    ),
    column('Port', 'spec.port.targetPort', '<all>'),
    column('Termination', (route) =>
      ['termination', 'insecureEdgeTerminationPolicy']
        .map((key) => text(route, `spec.tls.${key}`))
        .filter(Boolean)
        .join('/'),
    ),
    column('Wildcard', 'spec.wildcardPolicy'),
  ],
};

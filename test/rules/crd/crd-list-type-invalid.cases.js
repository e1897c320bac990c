import {
  accepts,
  array,
  INT_OR_STRING,
  keyed,
  LIST_TYPE,
  live,
  MAP_TYPE,
  manifest,
  record,
  STRIPPED,
  SUBJECT,
  set,
  string,
  UNCOLLECTED,
} from '../../support/crds.js';

const named = (name = string()) => record({ name }, { required: ['name'] });

export default [
  {
    name: 'fires on a set of objects that are not atomic',
    objects: [manifest(set(named()))],
    findings: [{ subject: SUBJECT, severity: 'critical', remedy: 'Set x-kubernetes-map-type: atomic on the items.' }],
  },
  {
    name: 'accepts that set for 1.16',
    options: { targetVersion: '1.16' },
    objects: [manifest(set(named()))],
    status: 'passed',
  },
  {
    name: 'says that a live CRD cannot be updated when the check is never waived',
    objects: [live(manifest(keyed(named(), 'id')))],
    findings: [{ severity: 'warning', message: /keys \["id"\] of spec are not all properties.*refuses any update/ }],
  },
  accepts('lists with no list type, or atomic', array(named()), array(named(), { [LIST_TYPE]: 'atomic' })),
  accepts(
    'sets of scalars, of arrays and of atomic objects',
    set(string()),
    set(array(string())),
    set({ ...named(), [MAP_TYPE]: 'atomic' }),
  ),
  accepts('an int-or-string key', keyed(named({ [INT_OR_STRING]: true }), 'name')),
  STRIPPED,
  UNCOLLECTED,
];

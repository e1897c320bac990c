import { live, manifest, SUBJECT, UNCOLLECTED } from '../../support/crds.js';
import { condition } from '../../support/objects.js';

const having = (...conditions) => [live(manifest(), { conditions })];
const clash = condition('NamesAccepted', 'False', { reason: 'ShortNamesConflict', message: '"wd" is already in use' });
const installing = (minutes) => condition('Established', 'False', { reason: 'Installing', minutes });

export default [
  {
    name: 'names the clash that keeps a CRD from being served',
    objects: having(
      clash,
      condition('Established', 'False', { reason: 'NotAccepted', message: 'not all names are accepted' }),
    ),
    findings: [{ subject: SUBJECT, severity: 'critical', message: /not served: "wd" is already in use/ }],
  },
  {
    name: 'only warns while the old names are served',
    objects: having(clash, condition('Established', 'True')),
    findings: [
      { severity: 'warning', message: /served under its old names/, remedy: /deletes all its custom resources/ },
    ],
  },
  {
    name: 'fires on a CRD that stays installing',
    objects: having(installing(6)),
    findings: [{ message: /not served: Installing/ }],
  },
  { name: 'gives a new CRD time', objects: having(installing(4)), status: 'passed' },
  UNCOLLECTED,
];

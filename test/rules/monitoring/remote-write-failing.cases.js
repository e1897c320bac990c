import { monitoringLog } from '../../support/monitoring.js';

const line =
  'component=remote url=https://metrics.example.com/write msg="non-recoverable error" err="server returned HTTP status 401 Unauthorized"';

export default [
  {
    name: 'fires on the repeated line',
    files: monitoringLog('prometheus', line),
    findings: [{ message: /^Prometheus fails to write to https:\/\/metrics.example.com\/write: / }],
  },
  {
    name: 'reads the order of fields of Prometheus 3',
    files: monitoringLog(
      'prometheus',
      'msg="Failed to send batch, retrying" component=remote url=https://metrics.example.com/write err="EOF"',
    ),
    findings: [{ remedy: /remoteWrite/ }],
  },
  { name: 'accepts a few retries', files: monitoringLog('prometheus', line, { times: 3 }), status: 'passed' },
  { name: 'needs the log', status: 'not_evaluated' },
  { name: 'fires on ten failures', files: monitoringLog('prometheus', line, { times: 10 }), findings: [{}] },
  {
    name: 'counts the failures of each address apart',
    files: monitoringLog('prometheus', [line, line.replace('metrics', 'other')], { times: 9 }),
    status: 'passed',
  },
];

import { monitoringLog } from '../../support/monitoring.js';

const line =
  'msg="Notify for alerts failed" num_alerts=1 err="on-call/slack[0]: notify retry canceled due to unrecoverable error after 1 attempts: unexpected status code 404"';

export default [
  {
    name: 'fires on the repeated line',
    files: monitoringLog('alertmanager', line),
    findings: [{ message: /to receiver on-call by slack/, remedy: /alertmanager-main/ }],
  },
  {
    name: 'accepts an attempt that is retried',
    files: monitoringLog('alertmanager', 'msg="Notify attempt failed, will retry later"'),
    status: 'passed',
  },
  { name: 'needs the log', status: 'not_evaluated' },
  { name: 'fires on three failures', files: monitoringLog('alertmanager', line, { times: 3 }), findings: [{}] },
  {
    name: 'counts the failures of each receiver apart',
    files: monitoringLog('alertmanager', [line, line.replace('on-call', 'team')], { times: 2 }),
    status: 'passed',
  },
];

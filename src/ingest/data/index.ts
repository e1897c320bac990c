import { alertmanagerAlerts, prometheusAlerts } from './alerts.js';
import { etcdReports } from './etcd.js';
import { logs } from './logs.js';
import { metrics } from './metrics.js';
import type { DataSource } from './source.js';

export const DATA_SOURCES: DataSource[] = [logs, metrics, prometheusAlerts, alertmanagerAlerts, ...etcdReports];

import * as v from 'valibot';
import type { Json } from '../../model/result.js';
import type { Row } from '../../model/rows.js';
import { validate } from '../../common/validate.js';
import { at, isRecord, jsonText, listAt, textAt, timeAt } from '../../common/json.js';
import { isJson } from '../parse/outline.js';
import { answerOf } from './answer.js';
import type { DataSource } from './source.js';

const Texts = v.nullish(v.record(v.string(), v.string()), {});
const Alert = v.object({ labels: Texts, annotations: Texts });

const ActiveAlerts = v.nullish(
  v.array(v.object({ ...Alert.entries, state: v.string(), activeAt: v.nullish(v.string()) })),
  [],
);

const RulesAnswer = v.object({
  data: v.object({ groups: v.array(v.object({ rules: v.array(v.object({ alerts: ActiveAlerts })) })) }),
});

const AlertsAnswer = v.object({ data: v.object({ alerts: ActiveAlerts }) });

const RancherAlerts = v.nullish(
  v.array(v.object({ Labels: Texts, Annotations: Texts, State: v.string(), activeAt: v.nullish(v.string()) })),
  [],
);

const AlertmanagerAnswer = v.nullish(
  v.array(
    v.object({ ...Alert.entries, startsAt: v.nullish(v.string()), status: v.nullish(v.object({ state: v.string() })) }),
  ),
  [],
);

/**
 * Prometheus' pending and firing alerts. A must-gather saves them with their rules, `oc adm inspect-alerts` prints
 * them alone to a file of any name, and a Rancher bundle has them under the field names of the Go client.
 */
export const prometheusAlerts: DataSource = {
  covers: 'alerts',
  claims: (path) => /(^|\/)(monitoring\/(alerts|prometheus\/rules)|prometheus-alerts)\.json$/.test(path),
  looksLike: /"data"\s*:\s*\{\s*"alerts"\s*:\s*(\[|null)/,
  async read(file) {
    const text = async (): Promise<string> => withoutSurroundings(await file.text());
    const answer = JSON.parse(await answerOf({ ...file, text })) as Json;
    return {
      alert_entries: activeAlertsIn(answer).map((alert) => alertRow(alert, alert.state, alert.activeAt)),
      prometheus_rules: listAt(answer, 'data', 'groups').flatMap(ruleRows),
    };
  },
};

/** What was pasted can have a prompt or a fence around it. */
function withoutSurroundings(text: string): string {
  const start = isJson(text) ? -1 : text.search(/^\{\s*"/m);
  return start < 0 ? text : text.slice(start, text.lastIndexOf('}') + 1);
}

function activeAlertsIn(answer: Json): v.InferOutput<typeof ActiveAlerts> {
  if (at(answer, 'data', 'alerts') !== undefined) return validate(AlertsAnswer, answer).data.alerts;
  if (isRecord(answer)) {
    return validate(RulesAnswer, answer).data.groups.flatMap(({ rules }) => rules.flatMap(({ alerts }) => alerts));
  }
  return validate(RancherAlerts, answer).map(({ Labels, Annotations, State, activeAt }) => ({
    labels: Labels,
    annotations: Annotations,
    state: State,
    activeAt,
  }));
}

function ruleRows(group: Json): Row[] {
  return listAt(group, 'rules').map((rule) => {
    const seconds = at(rule, 'evaluationTime');
    return {
      rule_group: textAt(group, 'name'),
      name: textAt(rule, 'name'),
      type: textAt(rule, 'type'),
      health: textAt(rule, 'health'),
      last_error: textAt(rule, 'lastError'),
      state: textAt(rule, 'state'),
      severity: textAt(rule, 'labels', 'severity'),
      query: textAt(rule, 'query'),
      evaluated_at: timeAt(rule, 'lastEvaluation'),
      evaluation_seconds: typeof seconds === 'number' ? seconds : undefined,
      rule_file: textAt(group, 'file'),
    };
  });
}

/** An Insights archive saves Alertmanager's alerts. They all fire, though some are silenced or inhibited. */
export const alertmanagerAlerts: DataSource = {
  covers: 'alerts',
  claims: (path) => /(^|\/)config\/alerts\.json$/.test(path),
  async read(file) {
    const alerts = validate(AlertmanagerAnswer, JSON.parse(await answerOf(file)));
    return {
      alert_entries: alerts.map((alert) =>
        alertRow(alert, alert.status?.state === 'suppressed' ? 'suppressed' : 'firing', alert.startsAt),
      ),
    };
  },
};

function alertRow({ labels, annotations }: v.InferOutput<typeof Alert>, state: string, since?: string | null): Row {
  return { labels: jsonText(labels), annotations: jsonText(annotations), state, since: timeAt(since) };
}

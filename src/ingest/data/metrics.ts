import type { Row } from '../../model/rows.js';
import { jsonText } from '../../common/json.js';
import { parseSamples, type Sample } from './prometheus.js';
import type { DataSource } from './source.js';

const TYPE_COMMENT = /^#[ \t]+TYPE[ \t]+([\w:]+|".+")[ \t]+(counter|gauge|histogram|summary|untyped|unknown)[ \t\r]*$/;
/** It opens with a name and a label, or with a quoted name inside the braces. */
const SERIES = /([a-zA-Z_:][\w:]* ?\{ ?(\w+|"[^"\n]+") ?= ?|\{(?="[^"\n]+" ?[,}]))".*",? ?\}/;
const LABELLED_SAMPLE = new RegExp(String.raw`^${SERIES.source}[ \t]+[\w.+-]+([ \t]+[\d.]+)?[ \t\r]*$`);
const QUERY_ANSWER = /"resultType"\s*:\s*"(vector|matrix)"/;

/** The metrics of an Insights archive, and any file of Prometheus samples, such as exported telemetry. */
export const metrics: DataSource = {
  covers: 'metrics',
  claims: (path) => /(^|\/)config\/metrics$/.test(path),
  looksLike: new RegExp([TYPE_COMMENT, LABELLED_SAMPLE, QUERY_ANSWER].map(({ source }) => source).join('|'), 'm'),
  async read({ text }) {
    const samples = parseSamples(await text());
    return { metric_samples: samples.map(sampleRow), facts: factsIn(samples) };
  },
};

function sampleRow({ name, labels, value, sampledAt }: Sample): Row {
  return { name, labels: jsonText(labels), value, sampled_at: sampledAt };
}

/** What identifies the cluster when the input holds nothing but its telemetry. */
function factsIn(samples: Sample[]): Row[] {
  const ids = new Set(samples.flatMap(({ labels }) => labels._id ?? []));
  const versions = samples.filter(({ name, labels }) => name === 'cluster_version' && labels.type === 'current');
  const providers = samples.filter(({ name }) => name === 'cluster_infrastructure_provider');
  return [
    ...[...ids].map((id) => ({ name: 'cluster_id', value: id })),
    { name: 'seen_at', value: newest(samples)?.sampledAt?.toISOString() },
    { name: 'openshift_version', value: newest(versions)?.labels.version },
    { name: 'platform', value: newest(providers)?.labels.type },
  ].filter(({ value }) => value);
}

function newest(samples: Sample[]): Sample | undefined {
  const timeOf = ({ sampledAt }: Sample): number => sampledAt?.getTime() ?? 0;
  return samples.reduce<Sample | undefined>((a, b) => (a && timeOf(a) > timeOf(b) ? a : b), undefined);
}

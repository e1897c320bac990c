import * as v from 'valibot';
import { validate } from '../../common/validate.js';
import { jsonText, timeAt } from '../../common/json.js';
import { pastLimit } from '../limits.js';
import { answerOf } from './answer.js';
import type { DataFile, DataSource } from './source.js';

const Text = v.nullish(v.string());

const Target = v.object({
  discoveredLabels: v.nullish(
    v.object({ __meta_kubernetes_pod_node_name: Text, __meta_kubernetes_endpoint_node_name: Text }),
    {},
  ),
  labels: v.nullish(v.record(v.string(), v.string()), {}),
  scrapePool: Text,
  scrapeUrl: v.string(),
  health: v.string(),
  lastError: Text,
  lastScrape: Text,
  lastScrapeDuration: v.nullish(v.number()),
});

const TargetsAnswer = v.object({ data: v.object({ activeTargets: v.nullish(v.array(Target), []) }) });

/** A discovered label that is not read. Inside a JSON string its quotes would be escaped, so it cannot match there. */
const UNUSED_LABEL = /"__meta_(?!kubernetes_(?:pod|endpoint)_node_name")\w+": ?"[^"\\]*(?:\\.[^"\\]*)*",/g;

/** What each Prometheus replica scrapes. One that is down leaves an empty file, and the others list the same. */
export const scrapeTargets: DataSource = {
  covers: 'scrape-targets',
  claims: (path) => /(^|\/)monitoring\/prometheus\/[^/]+\/active-targets\.json$/.test(path),
  ignoresEmpty: true,
  async read(file) {
    const answer = await answerOf({ ...file, text: () => withoutUnusedLabels(file) });
    const targets = validate(TargetsAnswer, JSON.parse(answer)).data.activeTargets;
    return {
      scrape_target_entries: targets.map(({ discoveredLabels: found, labels, ...target }) => ({
        scrape_pool: target.scrapePool,
        url: target.scrapeUrl,
        labels: jsonText(labels),
        node: labels.node ?? found.__meta_kubernetes_pod_node_name ?? found.__meta_kubernetes_endpoint_node_name,
        health: target.health,
        last_error: target.lastError || null,
        scraped_at: timeAt(target.lastScrape),
        scrape_seconds: target.lastScrapeDuration,
      })),
    };
  },
};

/** They are most of the file, which on a large cluster would pass the limit. One that spans two chunks just stays. */
async function withoutUnusedLabels({ chunks, limits }: DataFile): Promise<string> {
  let bytes = '';
  for await (const chunk of chunks) {
    bytes += chunk.toString('latin1').replace(UNUSED_LABEL, '');
    if (bytes.length > limits['object-size']) throw new Error(pastLimit('its size is', 'object-size', limits));
  }
  return Buffer.from(bytes, 'latin1').toString();
}

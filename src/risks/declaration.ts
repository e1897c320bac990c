/** A risk as it is declared, in graph data and in a ClusterVersion alike. */
import * as v from 'valibot';

const MatchingRules = v.array(
  v.pipe(
    v.object({ type: v.string(), promql: v.nullish(v.object({ promql: v.string() })) }),
    v.check(({ type, promql }) => type !== 'PromQL' || Boolean(promql), 'a PromQL rule has no query'),
  ),
);

export const Declaration = v.object({
  name: v.pipe(v.string(), v.nonEmpty('it is empty')),
  url: v.nullish(v.string(), ''),
  message: v.nullish(v.string(), ''),
  matchingRules: MatchingRules,
});

export type Declaration = v.InferOutput<typeof Declaration>;

/** What the reply asks the customer for. */
import type { Result } from '../../model/result.js';
import { dataRequest } from '../collect-script.js';
import { type ComponentView, componentNames } from './components.js';
import { isTargetNamed } from './verdict.js';

/** `attachment` names the script, if it goes with the reply as a file. */
export function needsView(
  result: Result,
  hasProblems: boolean,
  components: ComponentView[],
  attachment: string | undefined,
): object {
  const { cluster, input, upgrade } = result;
  const isOpenShift = cluster.distribution === 'openshift';
  const lacksMustGather = isOpenShift && !input.layouts.includes('must-gather');
  const isAboutUpgrade = isTargetNamed(result);
  // With a cause in hand, the customer is not sent to collect what would only rule out others.
  const open = result.rules.filter(({ id }) => (isAboutUpgrade ? upgrade.unchecked.includes(id) : !hasProblems));
  const text = lacksMustGather ? undefined : dataRequest({ ...result, rules: open }).script;
  const asksForSymptoms = !hasProblems && !isAboutUpgrade;
  // No default must-gather has the user's workloads, and only OpenShift has every component.
  const unseen = components.filter(
    ({ id, state }) => state === 'not_seen' && (id === 'workloads' ? asksForSymptoms : isOpenShift || asksForSymptoms),
  );
  const needs = {
    isDamaged: !input.complete,
    asksForSymptoms,
    unseen: componentNames(unseen),
    mustGather: lacksMustGather,
    attachment: attachment && dataRequest(result).script ? attachment : undefined,
    commands: attachment ? undefined : text,
  };
  return {
    ...needs,
    isAnything: Object.values(needs).some(Boolean),
    hasProblems,
    freshData: isOpenShift ? 'a new must-gather' : 'the same data again, newly collected',
  };
}

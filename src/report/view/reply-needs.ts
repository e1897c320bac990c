/** What the reply asks the customer for. */
import type { Result } from '../../model/result.js';
import { dataRequest } from '../collect-script.js';
import { type ComponentView, componentNames } from './components.js';
import { isCollectable } from './prerequisite.js';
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
  const collectable = open.map((rule) => ({ ...rule, gaps: rule.gaps?.filter(isCollectable) }));
  const { script, caution } = dataRequest(attachment ? result : { ...result, rules: collectable });
  // There is one request: an attached script, or else a must-gather, or else a script in the text.
  const isAttached = Boolean(attachment && script);
  const request = {
    attachment: isAttached ? attachment : undefined,
    mustGather: lacksMustGather && !isAttached,
    commands: attachment || lacksMustGather ? undefined : script,
  };
  const asksForSymptoms = !hasProblems && !isAboutUpgrade;
  // No default must-gather has the user's workloads, and only OpenShift has every component.
  const unseen = components.filter(
    ({ id, state }) => state === 'not_seen' && (id === 'workloads' ? asksForSymptoms : isOpenShift || asksForSymptoms),
  );
  const needs = {
    isDamaged: !input.complete,
    asksForSymptoms,
    unseen: componentNames(unseen),
    ...request,
  };
  return {
    ...needs,
    isAnything: Object.values(needs).some(Boolean),
    asksForData: Object.values(request).some(Boolean),
    caution,
    hasProblems,
    freshData: isOpenShift ? 'a new must-gather' : 'the same data again, newly collected',
  };
}

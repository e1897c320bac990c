import type { RuleOutcome } from '../model/result.js';

export const didRun = ({ status }: RuleOutcome): boolean => status === 'passed' || status === 'failed';

/** It ran, but saw only part of the cluster. */
export const ranInPart = (outcome: RuleOutcome): boolean => didRun(outcome) && Boolean(outcome.reason);

export const lackedData = ({ status }: RuleOutcome): boolean => status === 'not_evaluated';

export const broke = ({ status }: RuleOutcome): boolean => status === 'error';

import type { Result } from '../model/result.js';
import { warn } from './command.js';

/** A slip such as 4.2 for 4.20 would hide what the real upgrade breaks. */
export function warnOfPastTarget({ cluster, upgrade }: Result): void {
  const target = upgrade?.targetVersion;
  const current = target?.startsWith('1.') ? cluster.kubernetesVersion : cluster.version;
  const release = current && /^\d+\.\d+/.exec(current)?.[0];
  if (target && release && target.localeCompare(release, 'en', { numeric: true }) < 0) {
    warn(`the target version ${target} is older than the cluster's ${release}; check --target-version`);
  }
}

/** Whoever gives graph data expects an answer from it. */
export function warnOfUnjudgedRisks({ upgrade }: Result): void {
  const { graphData, notEvaluated } = upgrade.riskCheck ?? {};
  if (!graphData || !notEvaluated) return;
  warn(
    `the conditional update risks were not evaluated. ${notEvaluated} The copy's newest release is ${graphData.newestRelease}.`,
  );
}

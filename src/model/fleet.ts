import type { Cluster, Problem, Severity, Upgrade } from './result.js';

/** A batch, summed up. The fleet report is drawn from it. A cluster counts once, by its latest capture. */
export interface Fleet {
  totals: {
    captures: number;
    clusters: number;
    /** Clusters with no id, which may be counted more than once. */
    unidentified: number;
    earliest: string | null;
    latest: string | null;
    /** An input of several clusters may have several failures. */
    failedInputs: number;
  };
  /** Those with a critical finding. */
  critical: List<FleetCluster>;
  /** Those with a critical finding or a warning. */
  worst: List<FleetCluster>;
  verdicts: Record<Verdict, List<FleetCluster>>;
  upgrades: (Release & { target: string; verdicts: Verdicts })[];
  /** Those that some cluster does not meet, or may not. */
  prerequisites: FleetPrerequisite[];
  /** The others. */
  metPrerequisites: Counted;
  /** The declared risks that apply to some cluster, or may. */
  risks: FleetRisk[];
  /** The others. */
  clearedRisks: Counted;
  /** How many clusters had them evaluated. */
  risksEvaluated: number;
  /** The clusters that did not, although it was asked for. The commonest reason comes first. */
  risksSkipped: Counted & { reasons: Reason[] };
  rules: FleetRule[];
  /** Captures, latest or not. */
  partlyRead: List<FleetCluster>;
  /** What could not be read of them. */
  problems: Counted;
  failures: List<FleetFailure>;
  /** The parts of inputs that do not show their cluster. A failure's message names only the first. */
  leftOut: Counted;
  errors: { rule: string; captures: Counted; reason: string; reasons: number }[];
}

/** A number of rows, and a query over the batch's tables that gives exactly those. */
export interface Counted {
  total: number;
  sql: string;
}

export interface List<T> extends Counted {
  /** Clusters come worst first. */
  first: T[];
}

export type Verdict = Upgrade['verdict'];

export type Verdicts = Record<Verdict, number>;

export interface Release {
  distribution: Cluster['distribution'];
  /** Such as `4.18`, in the distribution's own numbers. */
  release: string | null;
}

export interface Reason {
  text: string;
  clusters: number;
}

/** A capture that a list names. */
export interface FleetCluster {
  id: string | null;
  /** With the `--root` options that choose the cluster, if it holds several. */
  input: string;
  /** The path of its `result.json` within the batch folder. */
  result: string;
  isLatest: boolean;
  /** False when its input was read only in part. */
  isComplete: boolean;
  distribution: Cluster['distribution'];
  version: string | null;
  platform: string | null;
  verdict: Verdict;
  /** In a rule's list, only that rule's. */
  findings: Record<Severity, number>;
  firstProblem: Problem | null;
  /** Null in the tables of an earlier release. */
  problems: number | null;
}

/** How many clusters a rule gave each answer. Those that are affected are among the evaluated. */
export interface Tally {
  affected: number;
  evaluated: number;
  notEvaluated: number;
  notApplicable: number;
}

/** The groups of clusters that a rule applies to, and a query with a row for each. */
export interface Breakdown<Group> {
  groups: (Group & { tally: Tally })[];
  sql: string;
}

export interface FleetRule {
  id: string;
  area: string;
  title: string;
  /** Of its worst finding. Null when it has none. */
  severity: Severity | null;
  /** The affected clusters, by the worst finding that it has on each. */
  severities: Record<Severity, number>;
  tally: Tally;
  affected: List<FleetCluster>;
  unevaluated: Counted;
  /** The commonest reason that it was not evaluated. */
  reason: Reason | null;
  versions: Breakdown<Release>;
  platforms: Breakdown<{ platform: string | null }>;
}

/** The clusters that have a prerequisite before one release, by its state. */
export interface FleetPrerequisite extends Release {
  id: string;
  title: string;
  unmet: List<FleetCluster>;
  unknown: List<FleetCluster>;
  met: number;
}

/** The clusters that have a declared risk on their way to the target, by whether it applies. */
export interface FleetRisk {
  name: string;
  url: string;
  applies: List<FleetCluster>;
  unknown: List<FleetCluster>;
  clear: number;
}

export interface FleetFailure {
  input: string;
  clusterId: string | null;
  kind: string;
  message: string;
}

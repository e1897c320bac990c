import { causeOf } from '../../common/errors.js';
import type { Kind } from '../../model/coverage.js';
import { pluralOf, sameKind } from '../../common/kinds.js';
import type { Problem } from '../../model/result.js';
import type { Row } from '../../model/rows.js';
import { expectationOf, type Placement, wholeListAt } from '../layouts/index.js';
import type { Gathered, Layout } from '../layouts/layout.js';
import type { FileRecord, Ledger } from '../ledger.js';
import {
  type Claim,
  claim,
  looseClaims,
  placedClaims,
  sampleClaims,
  singletonClaims,
  wholeListClaims,
  wholeListFault,
} from './claims.js';
import { endsEarly, isClusterInfo } from './cluster-info.js';
import { lacksReferred, viewOf } from './root-view.js';
import { findRoots, type Location, locate } from './roots.js';

/** Settles what one input was: its layouts, what it covers, what it says of the cluster and what is wrong with it. */
export class Survey {
  readonly layouts = new Set<string>();
  readonly claims: Claim[] = [];
  readonly facts: Row[] = [];
  readonly problems: Problem[];
  /** The names of its Namespace objects. */
  readonly namespaces: string[] = [];
  readonly isUsable: boolean;
  readonly #ledger: Ledger;
  /** The kinds in the input, by `plural.group`. They name the kind of a file that is too damaged to tell. */
  readonly #kinds = new Map<string, Kind>();

  constructor(ledger: Ledger) {
    const { files, data, losses } = ledger;
    this.#ledger = ledger;
    this.problems = [...losses.map(({ path, message }) => ({ path, message })), ...ledger.problems];
    this.isUsable =
      files.some(({ held, listed }) => held.length + listed.length > 0) ||
      data.some(({ fault, hasRows }) => !fault || hasRows);
    for (const { group, kind, namespace } of files.flatMap(({ held }) => held)) {
      this.#kinds.set(`${pluralOf(kind)}.${group}`, { group, kind });
      if (kind === 'Namespace' && namespace) this.namespaces.push(namespace);
    }

    const roots = findRoots(ledger.paths);
    const paths = new Set(ledger.paths);
    for (const file of files) {
      const location = locate(file.path, roots);
      const twin = location.placement?.layout.twinOf?.(file.path);
      if (!(twin && paths.has(twin)) && !isUnrelatedFile(file, location)) this.#addFile(file, location);
    }
    for (const { covers, path, fault, isGuessed } of data) {
      if (fault && isGuessed && locate(path, roots).within.some(({ otherFiles }) => otherFiles === 'foreign')) continue;
      const state = fault || this.#isInBrokenArchive(path) ? 'damaged' : 'complete';
      this.claims.push(claim({ group: null, kind: covers }, null, state, 'data'));
      if (fault) this.problems.push({ path, message: fault });
      if (covers === 'audit') this.layouts.add('audit-logs');
    }
    for (const [root, layout] of roots) this.#describe(root, layout);
    if (!this.isUsable && this.problems.length === 0) {
      this.problems.push({ path: ledger.name, message: 'it holds no Kubernetes objects' });
    }
  }

  #addFile(file: FileRecord, { within, placement }: Location): void {
    const { path, held, listed, lists } = file;
    const whole = wholeListAt(path);
    if (whole) file.fault ??= wholeListFault(file, whole);
    else if (placement && held.length === 0 && !mayBeEmpty(file, placement)) file.fault ??= 'it holds no object';
    else if (endsEarly(lists)) file.fault ??= 'it ends before the pods of its last namespace';
    if (file.fault) this.problems.push({ path, message: file.fault });
    if (within.length === 0 && held.length + listed.length > 0) {
      this.layouts.add(isClusterInfo(lists) ? 'cluster-info' : 'loose');
    }

    const claims = [sampleClaims(file)];
    const isSampled = within.some(({ otherFiles }) => otherFiles);
    if (!file.fault && !isSampled) claims.push(singletonClaims(file));
    if (whole) {
      claims.push(wholeListClaims(file, whole));
    } else if (placement) {
      const kind = placement.kind ?? this.#kinds.get(`${placement.plural}.${placement.group}`) ?? listed[0] ?? held[0];
      if (kind) claims.push(placedClaims(file, placement, kind, this.#isInBrokenArchive(path)));
    } else if (!isSampled) {
      claims.push(looseClaims(file, this.#isInBrokenArchive(path)));
    }
    for (const each of claims.flat()) this.claims.push(each);
  }

  #describe(root: string, layout: Layout): void {
    const view = viewOf(this.#ledger, root, layout);
    try {
      const { name, facts = {}, lost = [], gathered = [], startedAt, refusal } = layout.describe?.(view) ?? {};
      this.layouts.add(name ?? layout.name);
      for (const [fact, value] of Object.entries(facts)) {
        this.facts.push({ name: fact, value, source_path: root || this.#ledger.name });
      }
      if (refusal && !this.isUsable) this.problems.unshift({ path: this.#ledger.name, message: refusal });
      if (this.#isInBrokenArchive(root)) return;
      for (const { path, message, ...kind } of lost) {
        this.problems.push({ path: root + path, message });
        this.claims.push(claim(kind, kind.namespace ?? null, 'damaged', root));
      }
      const isContradicted = lacksReferred(view, startedAt);
      this.#addGathered(
        gathered.filter((kind) => !isContradicted(kind)),
        root,
      );
    } catch (error) {
      this.layouts.add(layout.name);
      const path = root + ([...view.notes.keys()].at(-1) ?? '');
      this.problems.push({ path, message: `it cannot be understood: ${causeOf(error)}` });
    }
  }

  /** A collector's word that it gathered a kind holds only while none of its files of that kind is damaged. */
  #addGathered(kinds: Gathered[], root: string): void {
    const damaged = this.claims.filter(({ state, source }) => state === 'damaged' && source.startsWith(root));
    for (const kind of kinds) {
      if (damaged.some((each) => sameKind(each, kind))) continue;
      this.claims.push(claim(kind, kind.namespace ?? null, 'complete', root));
    }
  }

  #isInBrokenArchive(path: string): boolean {
    return this.#ledger.losses.some(({ prefix }) => path.startsWith(prefix));
  }
}

/** A list may be. Other collectors than `oc adm inspect` also write one as a bare array. */
function mayBeEmpty({ lists }: FileRecord, { extent, isLive }: Placement): boolean {
  return extent === 'list' && (lists.length > 0 || !isLive);
}

/** Dumps are full of YAML and JSON that was never meant to hold objects, and that is no problem. */
function isUnrelatedFile(
  { path, held, isBrokenObjects, isOtherData }: FileRecord,
  { within, placement }: Location,
): boolean {
  if (held.length > 0 || wholeListAt(path)) return false;
  if (placement) return !!placement.matchesOthers && !placement.kind && !isBrokenObjects;
  if (within.length === 0) return !!isOtherData && !expectationOf(path).kind;
  return !isBrokenObjects || within.at(-1)?.otherFiles === 'foreign';
}

import { causeOf } from '../model/errors.js';
import { type Kind, knownKind, pluralOf, sameKind } from '../model/kinds.js';
import type { Problem } from '../model/result.js';
import type { Row } from '../model/rows.js';
import type { Claim } from './coverage.js';
import { expectationOf, matchEnd, type Placement, placeIn, plainPath } from './layouts/index.js';
import type { Layout } from './layouts/layout.js';
import type { FileRecord, Ledger } from './ledger.js';
import { findRoots } from './roots.js';

/** Settles what one input was: its layouts, what it covers, what it says of the cluster and what is wrong with it. */
export class Survey {
  readonly layouts = new Set<string>();
  readonly claims: Claim[] = [];
  readonly facts: Row[] = [];
  readonly problems: Problem[];
  readonly #ledger: Ledger;
  readonly #roots: Map<string, Layout>;
  /** The kinds in the input, by plural. They name the kind of a file that is too damaged to tell. */
  readonly #kinds = new Map<string, Kind>();

  constructor(ledger: Ledger) {
    this.#ledger = ledger;
    this.#roots = findRoots(ledger.paths);
    this.problems = [...ledger.problems, ...ledger.losses.map(({ path, message }) => ({ path, message }))];
    for (const { group, kind } of ledger.files.flatMap(({ held }) => held)) {
      this.#kinds.set(`${pluralOf(kind)}.${group}`, { group, kind });
    }
    const paths = new Set(ledger.paths);
    for (const file of ledger.files) {
      // A support bundle may hold a list twice, and redaction often breaks the YAML one.
      const isSpareTwin =
        /cluster-resources\/.*\.yaml$/.test(file.path) && paths.has(file.path.replace(/yaml$/, 'json'));
      if (!isSpareTwin) this.#addFile(file);
    }
    for (const { covers, path, fault } of ledger.data) {
      this.#claim(
        { group: null, kind: covers },
        null,
        fault || this.#isInLoss(path) ? 'damaged' : 'complete',
        ledger.name,
      );
      if (fault) this.problems.push({ path, message: fault });
    }
    for (const [root, layout] of this.#roots) this.#describe(root, layout);
  }

  #addFile(file: FileRecord): void {
    const { path, held, fault } = file;
    const roots = [...this.#roots].filter(([root]) => path.startsWith(root));
    const placement = [...new Set(roots.map(([, layout]) => layout))]
      .map((layout) => placeIn(layout, path))
      .find((found) => found && this.#roots.get(found.root) === found.layout);
    // Dumps are full of YAML and JSON that was never meant to hold objects.
    const isUnknownKind = placement?.layout.name === 'gather-extra' && !placement.kind;
    if (
      roots.length > 0 &&
      (!placement || isUnknownKind) &&
      held.length === 0 &&
      !(file.looksLikeObjects && fault?.match(/valid|cut/))
    )
      return;

    const isHollow = placement && placement.extent !== 'list' && held.length === 0;
    const message = fault ?? (isHollow ? 'it holds no object' : undefined);
    if (message) this.problems.push({ path, message });
    if (placement) this.#addPlaced(file, placement, message !== undefined);
    else if (roots.some(([, layout]) => layout.name === 'insights')) this.#addSample(file);
    else this.#addLoose(file, roots.length > 0);
  }

  #addPlaced(file: FileRecord, placement: Placement, isDamaged: boolean): void {
    const { root, extent, namespace = null, plural, group } = placement;
    const kind = placement.kind ?? this.#kinds.get(`${plural}.${group}`) ?? file.listed[0] ?? file.held[0];
    this.#addSample(file);
    if (!kind) return;
    // When an archive breaks off, a list that was read is still whole, but more files may have been on their way.
    if (this.#isInLoss(file.path) && (extent !== 'list' || namespace)) this.#claim(kind, null, 'damaged', root);
    if (isDamaged)
      this.#claim(kind, extent === 'folder' ? null : namespace, 'damaged', extent === 'list' ? file.path : root);
    else if (extent !== 'sample') this.#claim(kind, namespace, 'complete', extent === 'list' ? file.path : root);
  }

  #addSample({ path, held }: FileRecord): void {
    for (const holding of held) this.#claim(holding, holding.namespace, 'sample', `sample of ${path}`);
  }

  /** Loose manifests and lists cover the kinds that they hold, in the namespaces that they touch. */
  #addLoose(file: FileRecord, isInDump: boolean): void {
    const { path, held, listed, fault } = file;
    if (held.length === 0 && listed.length === 0) {
      const { kind } = expectationOf(path);
      if (kind && fault) this.#claim(kind, null, 'damaged', path);
      return;
    }
    if (!isInDump) this.layouts.add('loose');
    const state = fault ? 'damaged' : 'complete';
    const touched = new Set(held.flatMap(({ kind, namespace }) => (kind === 'Namespace' ? [] : (namespace ?? []))));
    const kinds = new Map([...listed, ...held].map((each) => [`${each.kind}.${each.group}`, each]));
    for (const holding of held) this.#claim(holding, holding.namespace, state, path);
    for (const kind of kinds.values()) {
      const own = held.filter((holding) => sameKind(holding, kind));
      const isNamespaced =
        own.length > 0 ? own[0]?.namespace !== null : knownKind(kind.kind, kind.group)?.scope !== 'cluster';
      if (isNamespaced && kind.kind !== 'Namespace')
        for (const namespace of touched) this.#claim(kind, namespace, state, path);
      if (own.length === 0 && (!isNamespaced || touched.size === 0)) this.#claim(kind, null, state, path);
      if (this.#isInLoss(path)) this.#claim(kind, null, 'damaged', path);
    }
  }

  #describe(root: string, layout: Layout): void {
    const { name, notes: allNotes } = this.#ledger;
    const own = [...allNotes].filter(([path]) => layout.notes && matchEnd(layout.notes, path)?.root === root);
    const notes = new Map(own.map(([path, text]) => [plainPath(path).slice(root.length), text]));
    const holds = ({ kind, group }: Kind): boolean => this.#kinds.has(`${pluralOf(kind)}.${group}`);
    try {
      const {
        facts = {},
        gathered = [],
        ...description
      } = layout.describe?.({ location: `${name}/${root}`, notes, holds }) ?? {};
      this.layouts.add(description.name ?? layout.name);
      for (const [fact, value] of Object.entries(facts))
        this.facts.push({ name: fact, value, source_path: root || name });
      for (const kind of gathered) {
        const isDamaged =
          this.#isInLoss(root) || this.claims.some((claim) => claim.state === 'damaged' && sameKind(claim, kind));
        if (!isDamaged) this.#claim(kind, null, 'complete', root);
      }
    } catch (error) {
      this.layouts.add(layout.name);
      this.problems.push({ path: own.at(-1)?.[0] ?? root, message: `it cannot be understood: ${causeOf(error)}` });
    }
  }

  #isInLoss(path: string): boolean {
    return this.#ledger.losses.some(({ prefix }) => path.startsWith(prefix));
  }

  #claim({ group, kind }: Kind, namespace: string | null, state: Claim['state'], source: string): void {
    this.claims.push({ group, kind, namespace, state, source: `${this.#ledger.name}:${source}` });
  }
}

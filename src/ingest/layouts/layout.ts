import type { Kind } from '../../model/coverage.js';
import type { Problem } from '../../model/result.js';
import { knownKind } from '../../common/kinds.js';
import type { JsonRecord } from '../../common/json.js';
import type { FileRecord } from '../ledger.js';

/**
 * One kind of dump. Its patterns are relative to the dump's root, which can lie at any depth. Entries come in any
 * order, so a file is read by what its path suggests, and only at the end do the markers say which roots are real.
 */
export interface Layout {
  name: string;
  /** A root has a path that matches each of these. */
  markers: RegExp[];
  /** Files that hold nothing that any rule reads, and are never opened. */
  skip?: RegExp;
  /** The first pattern that matches decides. */
  files: FilePattern[];
  /**
   * What objects outside its patterns are, if not loose lists. `sample`: part of the dump, but no proof of others.
   * `foreign`: whatever else was collected, such as a chart's templates, so a broken one is no damage either.
   */
  otherFiles?: 'sample' | 'foreign';
  /** The path of a better copy of a file. If that exists, the file's own damage does not count. */
  twinOf?: (path: string) => string | undefined;
  /** Small files that describe the dump. */
  notes?: RegExp;
  /** Draws conclusions from the notes. An error becomes a listed problem. */
  describe?: (root: Root) => Description;
}

/** Files that hold objects. The pattern's named groups `namespace`, `group` and `plural` say which. */
export interface FilePattern {
  path: RegExp;
  /** A well-known kind, for a pattern with no `plural`. */
  kind?: string;
  /**
   * `list`: the file holds all objects of its kind in its namespace, or in the cluster if the path names none.
   * `sample`: it proves nothing about other objects, unless the layout's `describe` finds that they were gathered.
   */
  extent: 'list' | 'sample';
  /** The pattern also matches files that hold no objects, so only those of a well-known kind are expected to. */
  matchesOthers?: true;
  /** Only as a `List` is the file all of its kind. In another form it is what the collector was told to get. */
  needsListForm?: true;
  reshape?: Expectation['reshape'];
}

/** What a file's path says of the objects in it. */
export interface Expectation {
  kind?: Kind;
  namespace?: string;
  /** The file lists every object of `kind` in `namespace` or, with none, in the cluster. */
  isWhole?: true;
  /** A collector copied the file from the API server, so its objects have all that the server gives them. */
  isLive?: boolean;
  /** Gives a record that is not in the API's own shape that shape. */
  reshape?: (record: JsonRecord, index: number) => JsonRecord;
}

export interface Root {
  /** The input's name, then the path to the root. */
  location: string;
  /** Text by path within the root. */
  notes: Map<string, string>;
  /** Every path within the root, opened or not. */
  paths: string[];
  /** Each with its path within the root. */
  files: FileRecord[];
  holds: (kind: Kind) => boolean;
  /** Whether it holds an object, by `idOf`. */
  has: (id: string) => boolean;
  /** The resources that its objects refer to. */
  referred: Set<string>;
}

/** A kind, in one namespace or else in the whole cluster. */
export interface Gathered extends Kind {
  namespace?: string | null;
}

export interface Description {
  /** Values for the `facts` table, by name. */
  facts?: Record<string, string | undefined>;
  /** Kinds that the collector gathered in full, so that finding none means that there are none. */
  gathered?: Gathered[];
  /** When it began to. */
  startedAt?: string;
  /** Files that the collector wrote and that are gone, by their path within the root. */
  lost?: (Gathered & Problem)[];
  /** Why it is of no use, should the input hold nothing else. */
  refusal?: string;
  /** A more exact name for the layout. */
  name?: string;
}

export function kindsNamed(...names: string[]): Kind[] {
  return names.map((name) => {
    const [kind = '', group] = name.split(/\.(.*)/);
    const known = knownKind(kind, group);
    if (!known) throw new Error(`${name} is not a well-known kind`);
    return known;
  });
}

/** Group names may not repeat, so they are dropped, and a reference to one matches any folder's name. */
export function anyOf(...patterns: RegExp[]): RegExp {
  const either = patterns.map(({ source }) => source).join('|');
  return new RegExp(either.replace(/\(\?<\w+>/g, '(?:').replace(/\\k<\w+>/g, '[^/]+'));
}

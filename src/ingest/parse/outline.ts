/** Finds the documents of a file and the items of a list without parsing, so the text may be cut or damaged. */

export interface ListOutline {
  /** Where each item starts. What comes before the first is the list's head. */
  starts: number[];
  /** Where the last item ends, or undefined if the text ends first. */
  end: number | undefined;
  /** Makes a document of the head followed by some whole items. */
  close: (headAndItems: string) => string;
}

export function isJson(text: string): boolean {
  return /^[ \t\r\n]*(\{\s*("|}|$)|\[\s*([{[\]"]|$))/.test(text);
}

/** Splits at the start of each document. */
export function documentsOf(text: string): string[] {
  const ends = isJson(text)
    ? jsonDocumentEnds(text)
    : [...text.matchAll(/\n---(?=\s|$)/g)].map(({ index }) => index + 1);
  return [0, ...ends].map((start, index) => text.slice(start, ends[index])).filter((document) => /\S/.test(document));
}

/** The outline of a document that is a list, or that has a list of `items`. */
export function listOf(document: string): ListOutline | undefined {
  return isJson(document) ? jsonListOf(document) : yamlListOf(document);
}

function yamlListOf(text: string): ListOutline | undefined {
  const opening = /(?:^(?:---\r?\n)?(?=-)|(?<=^|\n)items:\r?\n)(?=( *)- )/.exec(text);
  if (!opening) return undefined;
  const first = opening.index + opening[0].length;
  const starts = [first];
  const itemOrKey = new RegExp(`\\n(?:(${opening[1]}- )|[^\\s#-])`, 'g');
  itemOrKey.lastIndex = first;
  let found = itemOrKey.exec(text);
  for (; found?.[1]; found = itemOrKey.exec(text)) starts.push(found.index + 1);
  return { starts, end: found ? found.index + 1 : undefined, close: (items) => items };
}

/** Calls `visit` with each bracket and comma outside strings, and the depth inside the brackets. */
function scanJson(text: string, visit: (mark: string, at: number, depth: number) => boolean | undefined): void {
  const marks = /["[\]{},]/g;
  const restOfString = /[^"\\\n]*(?:\\.[^"\\\n]*)*"?/y;
  let depth = 0;
  while (marks.test(text)) {
    const at = marks.lastIndex - 1;
    const mark = text.charAt(at);
    if (mark === '"') {
      restOfString.lastIndex = at + 1;
      restOfString.test(text);
      marks.lastIndex = restOfString.lastIndex;
      continue;
    }
    if (mark === '[' || mark === '{') depth++;
    if (visit(mark, at, depth) === false) return;
    if (mark === ']' || mark === '}') depth--;
  }
}

function jsonDocumentEnds(text: string): number[] {
  const ends: number[] = [];
  scanJson(text, (mark, at, depth) => {
    if (depth === 1 && (mark === '}' || mark === ']')) ends.push(at + 1);
    return undefined;
  });
  return ends;
}

function jsonListOf(text: string): ListOutline | undefined {
  const starts: number[] = [];
  let listDepth = 0;
  let end: number | undefined;
  scanJson(text, (mark, at, depth) => {
    if (listDepth === 0 && mark === '[') {
      const isItems = depth === 2 && /"items"\s*:\s*$/.test(text.slice(Math.max(at - 20, 0), at));
      if (depth === 1 || isItems) listDepth = depth;
    }
    if (depth !== listDepth) return true;
    if (mark === ']') end = at;
    else starts.push(at + 1);
    return end === undefined;
  });
  const close = (items: string): string =>
    (items.endsWith(',') ? items.slice(0, -1) : items) + (listDepth === 1 ? ']' : ']}');
  return listDepth === 0 ? undefined : { starts, end, close };
}

import { type Limits, pastLimit } from '../limits.js';
import { documentsOf, listOf } from './outline.js';

/** Whole documents, or some whole items of a list under a copy of its head. */
export interface Piece {
  text: string;
  /** `more`: the file goes on. `end`: it ends here. `cut`: it breaks off here, so its last object may not be whole. */
  ending: 'more' | 'end' | 'cut';
}

const PIECE_LENGTH = 2 ** 20;

/**
 * Splits a file so that a list of any size needs neither one string nor one tree.
 * If the file breaks off, `onBreak` is told why, and what came before is still yielded.
 */
export async function* piecesOf(
  texts: AsyncIterable<string>,
  limits: Limits,
  onBreak: (error: unknown) => void,
): AsyncIterable<Piece> {
  let pending = '';
  let splitAt = PIECE_LENGTH;
  let ending: Piece['ending'] = 'end';
  const isTooLarge = (): boolean => pending.length > limits['object-size'];
  try {
    for await (const text of texts) {
      pending += text;
      if (pending.length < splitAt && !isTooLarge()) continue;
      const [piece, rest] = split(pending) ?? ['', pending];
      if (piece) yield { text: piece, ending: 'more' };
      pending = rest;
      splitAt = Math.max(PIECE_LENGTH, pending.length * 2);
      if (isTooLarge()) throw new Error(pastLimit('an object is', 'object-size', limits));
    }
  } catch (error) {
    onBreak(error);
    ending = 'cut';
  }
  if (!isTooLarge()) yield { text: pending, ending };
}

/** Splits before the last document or item, which may be unfinished. */
function split(text: string): [piece: string, rest: string] | undefined {
  const last = documentsOf(text).at(-1) ?? '';
  const lastStart = text.lastIndexOf(last);
  if (lastStart > 0) return [text.slice(0, lastStart), text.slice(lastStart)];
  const list = listOf(text);
  if (!list || list.starts.length < 2) return undefined;
  const at = list.starts.at(-1);
  return [list.close(text.slice(0, at)), text.slice(0, list.starts[0]) + text.slice(at)];
}

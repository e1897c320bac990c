/** A reply that a support engineer can paste to the customer. */
import type { Result } from '../model/result.js';
import { SIZE_LIMITS } from './size-limits.js';
import { fill } from './templates.js';
import { clipped, type DisplayLimits, UNLIMITED } from './view/limits.js';
import { type ReplyLimits, replyViews } from './view/reply.js';

const WHOLE: DisplayLimits = { items: 12, rows: 12, chars: Infinity };

/** It tells of fewer problems before it shortens any, as half a remedy may do harm. */
const ATTEMPTS: ReplyLimits[] = [
  ...[4, 3, 2, 1].flatMap((problems) =>
    [true, false].map((hasRoomForScript) => ({ ...WHOLE, problems, hasRoomForScript })),
  ),
  ...[6, 3].map((items) => ({ items, rows: items, chars: Infinity, problems: 1, hasRoomForScript: false })),
  ...[1000, 500, 250].map((chars) => ({ items: 2, rows: 2, chars, problems: 1, hasRoomForScript: false })),
  { items: 0, rows: 0, chars: 100, problems: 1, hasRoomForScript: false },
];

/** `attachment` is the name of the collection script that goes with it, if one does. */
export function renderReply(result: Result, full: boolean, attachment: string | undefined): string {
  const viewWithin = replyViews(result, attachment);
  let text = '';
  for (const limits of full ? [{ ...UNLIMITED, problems: Infinity, hasRoomForScript: true }] : ATTEMPTS) {
    text = fill('text/reply', clipped(viewWithin(limits), limits.chars));
    if (Buffer.byteLength(text) < SIZE_LIMITS.reply) break;
  }
  return text;
}

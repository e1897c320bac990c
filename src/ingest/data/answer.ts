import type { DataFile } from './source.js';

/** The JSON text that a collector saved. When its command failed, it saved nothing, or the error. */
export async function answerOf({ text }: DataFile): Promise<string> {
  const answer = (await text()).trim();
  if (/^([{[]|null$)/.test(answer)) return answer;
  throw new Error(`it ${answer === '' ? 'is empty' : 'is not JSON'}, so the command that wrote it must have failed`);
}

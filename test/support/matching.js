import assert from 'node:assert/strict';

export const nameOf = ({ kind, namespace, name }) => [kind, namespace, name].filter(Boolean).join('/');

/** Like `deepEqual`, except that an object may have further keys and a pattern stands for any text it matches. */
export function assertMatches(actual, expected) {
  assert.deepEqual(viewThrough(expected, actual), expected);
}

function viewThrough(expected, actual) {
  if (expected instanceof RegExp) return typeof actual === 'string' && expected.test(actual) ? expected : actual;
  if (Array.isArray(actual)) return actual.map((item, index) => viewThrough(expected?.[index], item));
  if (!expected || !actual || typeof expected !== 'object' || typeof actual !== 'object') return actual;
  return Object.fromEntries(Object.keys(expected).map((key) => [key, viewThrough(expected[key], actual[key])]));
}

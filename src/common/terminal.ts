/** Shows control codes and direction overrides as escapes, so that text from a dump cannot steer a terminal. */
export function printable(text: string): string {
  return text.replace(
    // oxlint-disable-next-line no-control-regex
    /[\0-\t\v-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g,
    (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** For logs and stack traces, whose tabs steer nothing. */
export const printableWithTabs = (text: string): string => text.split('\t').map(printable).join('\t');

export const printableJson = (value: unknown): string => `${printable(JSON.stringify(value, null, 2))}\n`;

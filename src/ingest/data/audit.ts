import { count } from '../../common/wording.js';
import type { Json } from '../../model/result.js';
import type { Row } from '../../model/rows.js';
import { at, listAt, textAt, timeAt } from '../../common/json.js';
import { linesOf } from './log-lines.js';
import type { DataFile, DataSource } from './source.js';

/** `gather_audit_logs` writes `SERVER/NODE-FILE.gz`. A rotated file has a time in its name, and may be packed twice. */
const GATHERED =
  /(?:^|\/)audit_logs\/(?<server>[^/]+)\/(?:.+\/)?(?:(?<node>[^/]+)-)?audit(?:-\d{4}-[\dT.:-]+)?\.log(?:\.\d+|\.gz)?$/;

/** `oc adm node-logs` puts the node before each line when it reads several. */
const NODE_PREFIX = /^[\w.-]+(?= \{)/;

/** An event on the first line or, if the log was cut at its start, on the second. */
const FIRST_EVENT = /^(?:.*\n)?(?:[\w.-]+ )?\{(?:[^{}\n]|\{[^{}\n]*\})*"auditID" ?: ?"/;

/** The API servers' audit logs. Unless they are kept, they are only noticed. */
export function auditSource(isKept: boolean): DataSource {
  return {
    covers: 'audit',
    claims: (path) => GATHERED.test(path),
    opensWith: FIRST_EVENT,
    ignoresEmpty: true,
    async read(file) {
      if (isKept) await appendEvents(file);
      return {};
    },
  };
}

async function appendEvents({ path, chunks, limits, append, reportLoss }: DataFile): Promise<void> {
  const { server, node } = GATHERED.exec(path)?.groups ?? {};
  let badLines = 0;
  let firstBadLine: number | undefined;
  // An event can hold whole objects, so it may be as long as one.
  for await (const lines of linesOf(chunks, limits['object-size'])) {
    const rows: Row[] = [];
    for (let line = lines.first; line <= lines.last; line++) {
      const text = lines.slice(line, line).toString().trim();
      const [prefix] = NODE_PREFIX.exec(text) ?? [];
      const event = eventIn(text.slice(prefix?.length));
      if (event) rows.push(eventRow(event, { server, node: prefix ?? node, line }));
      else if (text !== '') {
        firstBadLine ??= line;
        reportLoss(`it has ${count(++badLines, 'line')} with no whole audit event, first at line ${firstBadLine}`);
      }
    }
    await append({ audit_events: rows });
  }
}

function eventIn(text: string): Json | undefined {
  try {
    const event = JSON.parse(text) as Json;
    return textAt(event, 'auditID') ? event : undefined;
  } catch {
    return undefined;
  }
}

/** `requestObject` and `responseObject` stay out: they can hold any object, and are most of a log that has them. */
function eventRow(event: Json, { server, node, line }: Row): Row {
  const code = at(event, 'responseStatus', 'code');
  const target = at(event, 'objectRef');
  return {
    received_at: timeAt(event, 'requestReceivedTimestamp'),
    user_name: textAt(event, 'user', 'username'),
    impersonated_user: textAt(event, 'impersonatedUser', 'username'),
    verb: textAt(event, 'verb'),
    api_group: target ? (textAt(target, 'apiGroup') ?? '') : undefined,
    api_version: textAt(target, 'apiVersion'),
    resource: textAt(target, 'resource'),
    subresource: textAt(target, 'subresource'),
    namespace: textAt(target, 'namespace'),
    name: textAt(target, 'name'),
    code: typeof code === 'number' && code > 0 && code < 1000 ? code : undefined,
    status_message: textAt(event, 'responseStatus', 'message'),
    decision: textAt(event, 'annotations', 'authorization.k8s.io/decision'),
    user_agent: textAt(event, 'userAgent'),
    source_ips:
      listAt(event, 'sourceIPs')
        .flatMap((address) => textAt(address) ?? [])
        .join() || undefined,
    request_uri: textAt(event, 'requestURI'),
    audit_id: textAt(event, 'auditID'),
    stage: textAt(event, 'stage'),
    stage_at: timeAt(event, 'stageTimestamp'),
    server,
    node,
    line,
  };
}

import { X509Certificate } from 'node:crypto';
import type { Row, Rows } from '../../model/rows.js';
import { isRecord, type KubeObject, textAt } from '../kube-object.js';

const PEM_BLOCK = /-----BEGIN CERTIFICATE-----[^-]*(-----END CERTIFICATE-----)?/g;

/** Parsing is slow, and one signer ends a hundred chains. The bound is for a process that reads many dumps. */
const parsed = new Map<string, Row>();
const MOST_REMEMBERED = 2000;

export function certificateRows(object: KubeObject): Rows | undefined {
  const rows = pemTextsOf(object).flatMap(([key, text]) =>
    (text.match(PEM_BLOCK) ?? []).map((pem, index) => ({ key, position: index + 1, ...remembered(pem) })),
  );
  return rows.length > 0 ? { pem_blocks: rows } : undefined;
}

/**
 * What a Secret serves or signs with, and the bundles that cluster configuration can name. Every other place holds
 * copies of trust bundles, thousands of them, in which an expired certificate is normal.
 */
function pemTextsOf({ group, kind, namespace, body }: KubeObject): [key: string, text: string][] {
  if (group !== '') return [];
  if (kind === 'Secret') {
    const decoded = Buffer.from(textAt(body, 'data', 'tls.crt') ?? '', 'base64').toString();
    return [['tls.crt', textAt(body, 'stringData', 'tls.crt') ?? decoded]];
  }
  const { data } = body;
  if (kind !== 'ConfigMap' || namespace !== 'openshift-config' || !isRecord(data)) return [];
  return Object.keys(data).map((key) => [key, textAt(data, key) ?? '']);
}

function remembered(pem: string): Row {
  if (parsed.size >= MOST_REMEMBERED) parsed.clear();
  const row = parsed.get(pem) ?? describe(pem);
  parsed.set(pem, row);
  return row;
}

function describe(pem: string): Row {
  try {
    const { subject, issuer, subjectAltName, ca, validFrom, validTo, fingerprint256 } = new X509Certificate(pem);
    return {
      subject: oneLine(subject),
      issuer: oneLine(issuer),
      alt_names: subjectAltName,
      is_ca: ca,
      not_before: new Date(validFrom).toJSON(),
      not_after: new Date(validTo).toJSON(),
      fingerprint: fingerprint256,
    };
  } catch {
    // It keeps a row with no dates, so that rules can say what they could not judge.
    return {};
  }
}

/** Node gives no name at all for an empty one, which a certificate with alternative names may have. */
function oneLine(name = ''): string {
  return name.replaceAll('\n', ', ');
}

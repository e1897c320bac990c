import { X509Certificate } from 'node:crypto';
import type { Row, Rows } from '../../model/rows.js';
import { isRecord, textAt } from '../../common/json.js';
import type { KubeObject } from '../kube-object.js';

const PEM_BLOCK = /-----BEGIN CERTIFICATE-----[^-]*(-----END CERTIFICATE-----)?/g;

/** Parsing is slow, and one signer ends a hundred chains. The bound is for a process that reads many dumps. */
const parsed = new Map<string, Row>();
const MOST_REMEMBERED = 2000;

/** What a Secret serves or signs with. */
export function secretRows({ body }: KubeObject): Rows {
  const decoded = Buffer.from(textAt(body, 'data', 'tls.crt') ?? '', 'base64').toString();
  return { pem_blocks: blocksOf('tls.crt', textAt(body, 'stringData', 'tls.crt') ?? decoded) };
}

export function bundleRows({ body: { data } }: KubeObject): Rows {
  const keys = isRecord(data) ? Object.keys(data) : [];
  return { pem_blocks: keys.flatMap((key) => blocksOf(key, textAt(data, key) ?? '')) };
}

function blocksOf(key: string, text: string): Row[] {
  return (text.match(PEM_BLOCK) ?? []).map((pem, index) => ({ key, position: index + 1, ...remembered(pem) }));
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

import { at, isRecord, type JsonRecord } from '../../common/json.js';

const PUBLIC_SECRET_KEYS = new Set(['tls.crt', 'ca.crt', 'service-ca.crt']);

/** Removes the values of a Secret, other than public certificates. Its keys stay, with null values. */
export function redactSecret(body: JsonRecord): void {
  for (const values of [body.data, body.stringData].filter(isRecord)) {
    for (const key of Object.keys(values)) if (!PUBLIC_SECRET_KEYS.has(key)) values[key] = null;
  }
  const annotations = at(body, 'metadata', 'annotations');
  if (!isRecord(annotations)) return;
  delete annotations['kubectl.kubernetes.io/last-applied-configuration'];
  delete annotations['openshift.io/token-secret.value'];
}

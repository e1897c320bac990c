import { generateKeyPairSync, sign, X509Certificate } from 'node:crypto';
import { minutesAgo, object } from './objects.js';

const { publicKey, privateKey } = generateKeyPairSync('ed25519');

function der(tag, ...parts) {
  const content = Buffer.concat(parts.map((part) => Buffer.from(part)));
  const { length } = content;
  const size = length < 128 ? [length] : length < 256 ? [0x81, length] : [0x82, length >> 8, length & 0xff];
  return Buffer.concat([Buffer.of(tag, ...size), content]);
}

const sequence = (...parts) => der(0x30, ...parts);
const ED25519 = sequence(der(0x06, [0x2b, 0x65, 0x70]));
const commonName = (name) => sequence(der(0x31, sequence(der(0x06, [0x55, 4, 3]), der(0x0c, name))));
const daysAhead = (days) => der(0x17, minutesAgo(-days * 24 * 60).replace(/^20|[-:T]/g, ''));

/** A certificate in PEM that expires that many days after the capture. Node can read them, but not make them. */
export function certificate(name, days) {
  const signed = sequence(
    der(0x02, [1]),
    ED25519,
    commonName('signer'),
    sequence(daysAhead(-400), daysAhead(days)),
    commonName(name),
    publicKey.export({ type: 'spki', format: 'der' }),
  );
  const whole = sequence(signed, ED25519, der(0x03, [0], sign(null, signed, privateKey)));
  return new X509Certificate(whole).toString();
}

export function tlsSecret(id, pem, fields) {
  return object('v1', 'Secret', id, { data: { 'tls.crt': Buffer.from(pem).toString('base64') }, ...fields });
}

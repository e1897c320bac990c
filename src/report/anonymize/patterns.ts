/** Replaces what looks like an address or a host name, whoever it belongs to. */
import { isIPv4, isIPv6 } from 'node:net';
import type { Aliases } from './aliases.js';

/** The five random characters that end an infrastructure name. Their alphabet has no vowels. */
export const INSTALLER_SUFFIX = '[bcdfghjklmnpqrstvwxz2456789]{5}';

/** API groups, label prefixes and registries that are the same in every cluster. */
const PUBLIC_DOMAINS = `
  k8s.io x-k8s.io kubernetes.io openshift.io coreos.com redhat.com redhat.io quay.io docker.io gcr.io ghcr.io
  github.com golang.org cluster.local svc etcd.io cncf.io ovn.org metal3.io operatorframework.io kubevirt.io
  stackrox.io topolvm.io cert-manager.io istio.io ceph.com rook.io longhorn.io nvidia.com csi.aws.com csi.azure.com
  storage.gke.io vsphere.vmware.com docs.openshift.com api.openshift.com`
  .trim()
  .split(/\s+/);

/** Two letters are a country, unless they are a common file extension or field name. */
const TOP_LEVEL = new RegExp(
  '^(?:com|net|org|edu|gov|mil|int|biz|cloud|dev|tech|internal|intra|intranet|local|localdomain|lan|lab|corp|home|' +
    'private|example|test|(?!go|sh|py|js|ts|md|rs|rb|so|gz|xz|db|id|ip|os|ok|on|to|up|ns|ms|rc)[a-z]{2})$',
  'i',
);

const DOTTED_NAME = /(?<![\w-])[a-z\d][a-z\d-]*(?:\.[a-z\d][a-z\d-]*)+/gi;
const IPV4 = /(?<![\dv]|\d\.)\d{1,3}(?:\.\d{1,3}){3}(?!\.?\d)/g;
const DASHED_IPV4 = /(?:(?<=\b(?:ip|ec2)-)\d{1,3}|(?<!\w|\d-)(?:10|172|192))(?:-\d{1,3}){3}(?!\d)/g;
const IPV6 = /(?<!\w)[\da-f]{0,4}(?::[\da-f]{0,4}){2,8}(?!\w)/gi;
const MAC = /(?<![\w:])[\da-f]{2}(?::[\da-f]{2}){5}(?![\w:])/gi;
const INFRASTRUCTURE = new RegExp(
  `(?<![\\w-])[a-z][a-z\\d-]{0,60}-${INSTALLER_SUFFIX}(?=-(?:master|worker|infra)\\b)`,
  'g',
);

/** A must-gather names a folder after its image, which may lie in a private registry. */
const IMAGE_FOLDER = /(?<![\w.-])(?!quay-io-openshift|registry-redhat-io)[\w.-]{1,200}(?=-sha256-[\da-f]{12})/g;

/** What follows the registry in the name of an image. */
const IMAGE_PATH = /^(?::\d+)?\/[\w./-]+(?::\w|@sha\d+:)/;

/** How quoted JSON and URLs write a mark or a space. Its letters and digits are no part of the name that follows. */
export const ESCAPE = /\\[nrt]|\\u[\da-f]{4}|%(?:2[\da-f]|3[a-f]|40|5[b-e])/i;
const AT_ESCAPES = new RegExp(`(${ESCAPE.source})`, 'i');

export function isPublicDomain(name: string): boolean {
  return PUBLIC_DOMAINS.some((domain) => `.${name}`.endsWith(`.${domain}`));
}

export function replacePatterns(text: string, aliases: Aliases): string {
  return text
    .split(AT_ESCAPES)
    .map((piece) => replaceInPiece(piece, aliases))
    .join('');
}

function replaceInPiece(text: string, aliases: Aliases): string {
  const ipv4 = (found: string): string => {
    const address = found.replaceAll('-', '.');
    return isIPv4(address) && !/^(?:0|127|255)\./.test(address) ? aliases.of('IP', address) : found;
  };
  // A port or the colon of a sentence may follow.
  const ipv6 = (found: string): string => {
    const address = [found, found.replace(/:\d*$/, '')].find(isIPv6);
    if (!address || !/[\da-f]{3}/i.test(address) || !/\d/.test(address)) return found;
    return aliases.of('IP', address.toLowerCase()) + found.slice(address.length);
  };
  const host = (found: string, at: number, whole: string): string => {
    // A file or an event may be named after a host.
    const name = found.replace(/\.(?:ya?ml|json|log|txt|[\da-f]{16})$/, '');
    const end = at + found.length;
    const isHost = isHostName(name, whole.slice(Math.max(0, at - 7), at), whole.slice(end, end + 256));
    return isHost ? aliases.of('HOST', name.toLowerCase()) + found.slice(name.length) : found;
  };
  return text
    .replace(IMAGE_FOLDER, (found) => aliases.of('IMAGE', found))
    .replace(DOTTED_NAME, host)
    .replace(IPV4, ipv4)
    .replace(DASHED_IPV4, ipv4)
    .replace(MAC, (found) => aliases.of('MAC', found.toLowerCase()))
    .replace(IPV6, ipv6)
    .replace(INFRASTRUCTURE, (found) => aliases.of('INFRA', found));
}

/** Where only a host can stand, any ending will do. Elsewhere most dotted words are files and fields. */
function isHostName(name: string, before: string, after: string): boolean {
  const ending = name.slice(name.lastIndexOf('.') + 1);
  if (ending === name || !/^[a-z]+$/i.test(ending) || isPublicDomain(name)) return false;
  if (/(?::\/\/|lookup )$/.test(before) || IMAGE_PATH.test(after)) return true;
  return (
    TOP_LEVEL.test(ending) &&
    !/^(?:spec|status|metadata|must-gather|inspect)\./.test(name) &&
    !/[A-Z][a-z]/.test(ending)
  );
}

import { readFile, stat } from 'node:fs/promises';
import { InputError } from '../common/errors.js';
import { writeWhole } from '../common/files.js';
import { toYaml } from '../common/yaml.js';
import { USER } from './routes.js';

const HEADING = '# Written by gatherlens serve, and removed when it ends.\n';
const NAME = 'gatherlens-dump';

/** @throws InputError if the file holds anything but an earlier kubeconfig of ours, which a client may have rewritten. */
export async function refuseToReplace(file: string): Promise<void> {
  const existing = await stat(file).catch(() => undefined);
  if (!existing) return;
  const text = existing.isFile() ? await readFile(file, 'utf8').catch(() => undefined) : undefined;
  if (text === undefined || !isReplaceable(text)) {
    throw new InputError(`${file} exists, and is not replaced; give --kubeconfig a new file`);
  }
}

function isReplaceable(text: string): boolean {
  const servers = text.match(/\bserver"?: *\S+/g) ?? [];
  return text.trim() === '' || (text.includes(NAME) && servers.every((server) => server.includes('http://127.0.0.1:')));
}

/** It has no token. With one, some of `oc`'s commands would call the hosts of the dump's Routes. */
export function writeKubeconfig(file: string, server: string): Promise<void> {
  const config = {
    apiVersion: 'v1',
    kind: 'Config',
    clusters: [{ name: NAME, cluster: { server } }],
    users: [{ name: USER, user: {} }],
    contexts: [{ name: NAME, context: { cluster: NAME, user: USER, namespace: 'default' } }],
    'current-context': NAME,
  };
  return writeWhole(file, HEADING + toYaml(config), 0o600);
}

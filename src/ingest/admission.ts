import type { Rows } from '../model/rows.js';

/** Reads the API server's admission configuration, which is a host file and so in no dump. */
export async function readAdmissionConfig(_path: string): Promise<Rows> {
  return {};
}

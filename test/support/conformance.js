import { readdirSync, readFileSync } from 'node:fs';
import { projectPath } from './cli.js';

const FOLDER = projectPath('test/fixtures/conformance');

/** The dumps of one scenario, each with what the real Kubernetes component said about it. */
export function recordings(scenario) {
  return readdirSync(FOLDER)
    .filter((file) => file.startsWith(`${scenario}-`) && file.endsWith('.truth.json'))
    .map((file) => {
      const name = file.replace('.truth.json', '');
      const stem = `${FOLDER}/${name}`;
      return { name, stem, archive: `${stem}.tar.gz`, truth: JSON.parse(readFileSync(`${FOLDER}/${file}`, 'utf8')) };
    });
}

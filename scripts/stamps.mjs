import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './run.mjs';

/** @typedef {{ file: string, inputs: string[] }} Stamp A digest of what a folder was made from. */

/** @type {Stamp} */
export const installed = { file: 'node_modules/.aangan-stamp', inputs: ['package-lock.json'] };

/** @type {Stamp} */
export const built = {
  file: 'node_modules/.aangan-build-stamp',
  inputs: ['package-lock.json', 'scripts', 'src', 'tsconfig.json', 'tsconfig.base.json', 'vite.config.ts'],
};

/** @type {(path: string) => string[]} */
const filesUnder = (path) =>
  statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesUnder(join(path, name))) : [path];

/** @type {(stamp: Stamp) => string} */
function digestOf(stamp) {
  // Compiled addons belong to one version of Node.
  const hash = createHash('sha256').update(process.versions.modules);
  const inputs = stamp.inputs.map((input) => join(root, input)).filter(existsSync);
  for (const file of inputs.flatMap(filesUnder).sort()) {
    if (!/\.(test|rows)\.ts$/.test(file)) hash.update(file.slice(root.length)).update(readFileSync(file));
  }
  return hash.digest('hex');
}

/** @type {(stamp: Stamp) => boolean} */
export function isFresh(stamp) {
  const file = join(root, stamp.file);
  return existsSync(file) && readFileSync(file, 'utf8') === digestOf(stamp);
}

/** @type {(stamp: Stamp) => void} */
export function markFresh(stamp) {
  writeFileSync(join(root, stamp.file), digestOf(stamp));
}

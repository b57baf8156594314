// Runs before anything is installed, so it uses Node's built-ins alone.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { root, runNode } from './run.mjs';
import { built, installed, isFresh } from './stamps.mjs';

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Aangan needs Node 20.19 or later. This is Node ${process.versions.node}.`);
  process.exit(1);
}

if (!isFresh(installed)) {
  console.log('Installing. The first time can take a few minutes.');
  runNode([process.env.npm_execpath, 'ci', '--include=dev', '--no-audit', '--no-fund']);
}
if (!isFresh(built) || !existsSync(join(root, 'dist/cli/main.js'))) runNode(['scripts/build.mjs']);

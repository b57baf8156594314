import { spawn } from 'node:child_process';
import { binOf, root } from './run.mjs';

const env = { ...process.env, PORT: '3000', PUBLIC_URL: 'http://localhost:5173' };
const children = [
  [binOf('typescript', 'tsc'), '--watch', '--preserveWatchOutput'],
  ['--watch', '--watch-preserve-output', 'dist/cli/main.js', 'serve'],
  [binOf('vite', 'vite'), '--clearScreen', 'false'],
].map((args) => spawn(process.execPath, args, { cwd: root, env, stdio: ['ignore', 'inherit', 'inherit'] }));

/** @type {() => void} */
const stopAll = () => {
  for (const child of children) child.kill();
};
for (const child of children) child.on('exit', stopAll);
process.on('SIGINT', stopAll).on('SIGTERM', stopAll);

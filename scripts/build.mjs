import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { binOf, root, runNode } from './run.mjs';
import { built, installed, markFresh } from './stamps.mjs';

rmSync(join(root, 'dist'), { recursive: true, force: true });
runNode([binOf('typescript', 'tsc'), '--noCheck']);
runNode([binOf('vite', 'vite'), 'build', '--logLevel', 'warn'], { NODE_ENV: 'production' });
chmodSync(join(root, 'dist/cli/main.js'), 0o755);

const assets = join(root, 'dist/web/assets');
for (const name of readdirSync(assets).filter((name) => /\.(js|css|svg)$/.test(name))) {
  const content = readFileSync(join(assets, name));
  writeFileSync(join(assets, `${name}.br`), brotliCompressSync(content));
  writeFileSync(join(assets, `${name}.gz`), gzipSync(content, { level: 9 }));
}

// npm builds at the end of every install, so an install made by hand counts too.
if (process.env.npm_lifecycle_event === 'prepare') markFresh(installed);
markFresh(built);

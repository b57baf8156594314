import { readdirSync, renameSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'vite';
import { root } from './run.mjs';

const tasks = readdirSync(join(root, 'dist/server'), { recursive: true })
  .filter((path) => /(-task|task-process)\.js$/.test(path))
  .map((path) => [basename(path, '.js'), join(root, 'dist/server', path)]);

// Loading a thousand small modules would be most of a start. `packagePath` needs this depth of folder.
await build({
  configFile: false,
  root,
  logLevel: 'warn',
  ssr: {
    noExternal: true,
    // These are native, read their own files, or load only when they are first used.
    external: [
      'better-sqlite3',
      '@node-rs/argon2',
      'sharp',
      'pg',
      'pino',
      'pino-pretty',
      'pdfkit',
      'nodemailer',
      'qrcode',
      '@zxcvbn-ts/language-common',
      '@e965/xlsx',
      'tar-stream',
    ],
  },
  build: {
    license: true,
    ssr: true,
    outDir: 'dist/cli/bundle',
    target: 'node20',
    rolldownOptions: {
      input: { main: join(root, 'dist/cli/main.js'), ...Object.fromEntries(tasks) },
      output: { chunkFileNames: '[name]-[hash].js', comments: { legal: true, jsdoc: false } },
    },
  },
});
renameSync(join(root, 'dist/cli/main.js'), join(root, 'dist/cli/unbundled.js'));
writeFileSync(join(root, 'dist/cli/main.js'), "#!/usr/bin/env node\nimport './bundle/main.js';\n");

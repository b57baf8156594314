import { chmodSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { binOf, root, runNode } from './run.mjs';
import { built, installed, markFresh } from './stamps.mjs';

rmSync(join(root, 'dist'), { recursive: true, force: true });
runNode([binOf('typescript', 'tsc'), '--noCheck']);
runNode([binOf('vite', 'vite'), 'build', '--logLevel', 'warn'], { NODE_ENV: 'production' });
chmodSync(join(root, 'dist/cli/main.js'), 0o755);

// The PDFs' fonts. Their packages hold every weight, so they are not installed with the program.
const fonts = {
  fraunces: ['Fraunces_600SemiBold'],
  'noto-sans': ['NotoSans_400Regular', 'NotoSans_600SemiBold'],
  'noto-sans-devanagari': ['NotoSansDevanagari_400Regular', 'NotoSansDevanagari_600SemiBold'],
  'noto-sans-gujarati': ['NotoSansGujarati_400Regular', 'NotoSansGujarati_600SemiBold'],
};
for (const [family, names] of Object.entries(fonts)) {
  const from = join(root, 'node_modules/@expo-google-fonts', family);
  cpSync(join(from, 'LICENSE_FONT'), join(root, `dist/fonts/${family}-LICENSE.txt`));
  for (const name of names)
    cpSync(join(from, name.split('_')[1], `${name}.ttf`), join(root, `dist/fonts/${name}.ttf`));
}

cpSync(join(root, 'src/web/app/icon.svg'), join(root, 'dist/icon.svg'));

const assets = join(root, 'dist/web/assets');
for (const name of readdirSync(assets).filter((name) => /\.(js|css|svg)$/.test(name))) {
  const content = readFileSync(join(assets, name));
  writeFileSync(join(assets, `${name}.br`), brotliCompressSync(content));
  writeFileSync(join(assets, `${name}.gz`), gzipSync(content, { level: 9 }));
}

// npm builds at the end of every install, so an install made by hand counts too.
if (process.env.npm_lifecycle_event === 'prepare') markFresh(installed);
markFresh(built);

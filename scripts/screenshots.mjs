import { mkdirSync } from 'node:fs';
import { ensureChromium } from './chromium.mjs';
import { binOf, runNode } from './run.mjs';

const [folder = 'docs/pictures', ...playwrightArgs] = process.argv.slice(2);
mkdirSync(folder, { recursive: true });
runNode([binOf('@playwright/test', 'playwright'), 'test', ...playwrightArgs], {
  CHROMIUM_PATH: await ensureChromium(),
  SCREENSHOTS: folder,
});

import { ensureChromium } from './chromium.mjs';
import { binOf, runNode } from './run.mjs';

runNode([binOf('vitest', 'vitest'), 'run']);
runNode([binOf('@playwright/test', 'playwright'), 'test'], { CHROMIUM_PATH: await ensureChromium() });

import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { binOf, runNode } from './run.mjs';

/** @type {(...names: string[]) => string | undefined} */
const onPath = (...names) =>
  names
    .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

/**
 * The headless shell comes first, since it is lighter.
 * @type {() => string | undefined}
 */
const systemChromium = () =>
  onPath('chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'chrome.exe');

/** @type {() => string | undefined} */
function installWithApt() {
  if (process.getuid?.() !== 0 || !onPath('apt-get')) return undefined;
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  spawnSync('apt-get', ['update', '-qq'], options);
  for (const name of ['chromium-headless-shell', 'chromium']) {
    const { status } = spawnSync(
      'apt-get',
      ['install', '-y', '-qq', '--no-install-recommends', name],
      options,
    );
    if (status === 0) break;
  }
  const found = systemChromium();
  // Ubuntu's package is a pointer to a snap, which does not start in a container.
  return found && spawnSync(found, ['--version']).status === 0 ? found : undefined;
}

/** @type {() => Promise<string>} */
async function installWithPlaywright() {
  const { chromium } = await import('@playwright/test');
  if (!existsSync(chromium.executablePath())) {
    runNode([binOf('@playwright/test', 'playwright'), 'install', 'chromium']);
  }
  return chromium.executablePath();
}

/** @type {() => Promise<string>} */
export async function ensureChromium() {
  return process.env.CHROMIUM_PATH || systemChromium() || installWithApt() || installWithPlaywright();
}

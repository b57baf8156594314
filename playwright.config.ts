import { defineConfig } from '@playwright/test';
import { lowerPriority } from './test/support/priority.ts';

lowerPriority();

// Chromium reads only the last such list, so this one repeats what the tests need from Playwright's own.
const unwanted = [
  // Pages of the browser's own, loaded for every new window, and a process started in case it is needed.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,InitialWebUI,WebUIReloadButton',
  'SpareRendererForSitePerProcess',
  // These call outside servers.
  'OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch,MediaRouter,LensOverlay,Translate',
  // These upset automation.
  'AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding',
  'HttpsUpgrades,HttpsFirstBalancedModeAutoEnable',
];

// The servers run in the tests' processes, in another time zone than the browser.
process.env.TZ = 'Asia/Kolkata';

export default defineConfig({
  testDir: 'test/browser',
  testMatch: process.env.SCREENSHOTS ? 'screenshots.ts' : '*.spec.ts',
  timeout: 240_000,
  expect: { timeout: 15_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
  use: {
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    // A turning spinner is drawn sixty times a second.
    reducedMotion: 'reduce',
    // A page under a service worker hides its requests from a test's routes.
    serviceWorkers: 'block',
    actionTimeout: 15_000,
    launchOptions: {
      executablePath: process.env.CHROMIUM_PATH,
      env: { ...process.env, TZ: 'UTC' },
      args: [
        '--disable-gpu',
        '--disable-quic',
        `--disable-features=${unwanted.join()}`,
        // A test's page is gone before optimising its scripts would pay.
        '--js-flags=--no-opt --no-maglev',
      ],
    },
    screenshot: 'only-on-failure',
  },
});

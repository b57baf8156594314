import { defineConfig } from '@playwright/test';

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
    // A page under a service worker hides its requests from a test's routes.
    serviceWorkers: 'block',
    actionTimeout: 15_000,
    launchOptions: { executablePath: process.env.CHROMIUM_PATH, args: ['--disable-gpu', '--disable-quic'] },
    screenshot: 'only-on-failure',
  },
});

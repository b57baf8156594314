import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // The tests under test/services need servers that .ci/run starts, and stop those servers as they go.
    include: process.env.SERVICE_TESTS ? ['test/services/*.test.ts'] : ['src/**/*.test.ts', 'test/*.test.ts'],
    fileParallelism: !process.env.SERVICE_TESTS,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: 2,
    expect: { requireAssertions: true, poll: { timeout: 15_000 } },
  },
});

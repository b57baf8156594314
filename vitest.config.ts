import { defineConfig } from 'vitest/config';

const suites: Record<string, string[]> = {
  test: ['src/**/*.test.ts', 'test/*.test.ts'],
  // These need the servers that .ci/services.sh starts, and halt them as they go.
  services: ['test/services/*.test.ts'],
  bench: ['bench/*.ts'],
};

export default defineConfig(({ mode }) => ({
  test: {
    include: suites[mode],
    fileParallelism: mode === 'test',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    expect: { requireAssertions: true, poll: { timeout: 15_000 } },
  },
}));

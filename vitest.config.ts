import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';
import { lowerPriority } from './test/support/priority.ts';
import { PATIENCE } from './test/support/wait.ts';

const suites: Record<string, string[]> = {
  test: ['src/**/*.test.ts', 'test/*.test.ts'],
  // These need the servers that .ci/services.sh starts, and halt them as they go.
  services: ['test/services/*.test.ts'],
  bench: ['bench/*.ts'],
  freeze: ['test/release/freeze.ts'],
};

export default defineConfig(({ mode }) => {
  if (mode !== 'bench') lowerPriority();
  return {
    test: {
      include: suites[mode],
      ...(mode === 'test' && {
        globalSetup: 'test/support/global-setup.ts',
        alias: { '@node-rs/argon2': resolve('test/support/cheap-argon2.ts') },
        // Fewer garbage collections.
        execArgv: ['--min-semi-space-size=32'],
      }),
      fileParallelism: mode === 'test',
      // Only a hang should meet these. The longest tests pass two minutes on a slow machine.
      testTimeout: 600_000,
      hookTimeout: 600_000,
      // One more than the cores of a small machine, since tests often wait.
      maxWorkers: 3,
      // Each test has its own server and database, so the files can share loaded modules.
      isolate: false,
      experimental: { fsModuleCache: true },
      expect: { requireAssertions: true, poll: { timeout: PATIENCE } },
    },
  };
});

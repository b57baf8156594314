import { readFileSync } from 'node:fs';
import { matchPath } from 'react-router';
import { expect, test } from 'vitest';
import { declaredPaths, sourceFiles } from './support/web-features.ts';

test('every path written in a mail or a notice leads to a declared screen', () => {
  const paths = sourceFiles('src/server', /(?<!\.test|\.rows)\.ts$/).flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(/\bpath: ['`](\/[^'`?#]*)/g)].map((match) => match[1]),
  );
  expect(paths.length).toBeGreaterThan(10);
  expect(paths.filter((path) => !declaredPaths.some((pattern) => matchPath(pattern, path)))).toEqual([]);
});

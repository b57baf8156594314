import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { lackingInScript, lackingInStyles } from './support/compatibility.ts';

/** What src/web/app/polyfills.ts supplies. */
const supplied = [
  '.at()',
  '.findLast()',
  '.findLastIndex()',
  'Object.hasOwn',
  'AbortSignal.abort',
  'AbortSignal.timeout',
];

/** What the oldest browsers lack and do not miss. */
const harmless = [
  // Tailwind gives these variables their first values in another way too.
  '@property',
  // Tailwind's `open:` lists them in an `:is()`, beside `[open]`.
  ':open',
  ':popover-open',
  // From Tailwind's reset.
  'text-decoration: dotted',
  'font-family: ui-monospace',
  'resize',
  'lh',
  // Polish.
  'text-wrap',
  'accent-color',
  'overscroll-behavior',
  'cursor: pointer',
  'cursor: default',
  'cursor: none',
  'cursor: zoom-in',
  'user-select: all',
  // React and its router call it only for a view transition, and the app has none.
  '.startViewTransition()',
  // Push looks for these first, and the projector leaves full screen only where it has entered it.
  'Notification.permission',
  'Notification.requestPermission',
  '.exitFullscreen()',
  // Methods of libraries, which share a name with one of the browser's.
  '.use()',
  '.watch()',
  '.move()',
  '.isValid()',
];

/** React Hook Form looks for this before it calls it. */
const GUARDED = 'crypto.randomUUID?crypto.randomUUID()';

function lackingIn(extension, find) {
  const names = readdirSync('dist/web/assets').filter((name) => name.endsWith(extension));
  expect(names.length).toBeGreaterThan(1);
  return names.flatMap((name) =>
    find(readFileSync(`dist/web/assets/${name}`, 'utf8').replace(GUARDED, 'false?0'))
      .filter((feature) => ![...supplied, ...harmless].includes(feature))
      .map((feature) => `${feature} in ${name}`),
  );
}

test('the built styles use nothing that Chrome 90 or iOS 15.4 lacks', () => {
  expect(lackingIn('.css', lackingInStyles)).toEqual([]);
});

test('the built scripts use nothing that they lack', () => {
  expect(lackingIn('.js', lackingInScript)).toEqual([]);
  expect(lackingInScript(readFileSync('src/web/app/head-start.js', 'utf8'))).toEqual([]);
});

test.each([
  ['@layer a { p { color: red } }', ['@layer']],
  ['@container (min-width: 9px) { p { color: red } }', ['@container']],
  ['@media (width >= 9px) { p { color: red } }', ['range in @media']],
  ['p:has(a) { translate: 1px; height: 100dvh }', [':has', 'translate', 'dvh']],
  [
    'p { color: color-mix(in srgb, red, blue); a { grid-template-rows: subgrid } }',
    ['color-mix()', 'nesting', 'grid-template-rows: subgrid'],
  ],
  ['p { height: 100vh; height: 100dvh } @supports (rotate: 0deg) { p { rotate: 9deg } }', []],
])('the check reads %s', (code, lacking) => {
  expect(lackingInStyles(code)).toEqual(lacking);
});

test.each([
  [
    'a.at(-1); a.toSorted(); a.findLast(b); crypto.randomUUID()',
    ['.at()', '.toSorted()', '.findLast()', '.randomUUID()'],
  ],
  [
    'Object.hasOwn(a, b); URL.canParse(a); structuredClone(a)',
    ['Object.hasOwn', 'URL.canParse', 'structuredClone'],
  ],
  ['RegExp("(?<!a)b"); class A { static {} }', ['lookbehind', 'static block']],
  ['a.replaceAll(b, c); AbortSignal.timeout?.(9)', []],
])('the check reads %s', (code, lacking) => {
  expect(lackingInScript(code)).toEqual(lacking);
});

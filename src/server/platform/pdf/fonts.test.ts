import { expect, test } from 'vitest';
import { printable } from './fonts.ts';

test('emoji are dropped, and a script without a font leaves one mark', () => {
  expect(printable('Asha 👨‍👩‍👧 ❤️\nதமிழ் மொழி ₹5 र्‍या')).toBe('Asha […] ₹5 र्‍या');
});

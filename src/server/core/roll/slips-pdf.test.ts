import jsQR from 'jsqr';
import { expect, test } from 'vitest';
import { pagesOf } from '../../../../test/support/pdf.ts';
import { translatorOf } from '../../../shared/platform/translator.ts';
import { slipsPdf } from './slips-pdf.ts';

const association = {
  name: 'Example Samaj',
  contactEmail: 'committee@example.org',
  contactNumber: '+915550001111',
};
/** Paints the bars that the page draws, four pixels to a square, and reads the picture. */
function scan(bars) {
  const side = 320;
  const pixels = new Uint8ClampedArray(side * side * 4).fill(255);
  for (const bar of bars.trim().split('\n')) {
    const [x, y, length] = bar.split(' ').map((number) => Number(number) * 4);
    for (let row = y + 16; row < y + 20; row++) {
      const start = (row * side + x + 16) * 4;
      pixels.fill(0, start, start + length * 4);
    }
  }
  return jsQR(pixels, side, side)?.data;
}

test('slips are five to a page, and each code scans to its own link', async () => {
  const slips = Array.from({ length: 7 }, (_, at) => ({
    name: `Member ${at}`,
    username: `member${at}`,
    phone: at % 2 ? '' : '+915550002222',
    link: `https://samaj.example.org/join#${`${at}f3a9c0e`.repeat(6)}`,
    code: 'ABCD-EFGH-JKMN-PQRS',
    expiresOn: '2026-07-01',
  }));
  const pages = pagesOf(await slipsPdf(translatorOf('en'), association, slips));
  const codes = pages.map(({ commands }) => commands.match(/(?:\d+ \d+ \d+ 1 re\n)+/g).map(scan));
  const links = slips.map(({ link }) => link);
  expect(codes).toEqual([links.slice(0, 5), links.slice(5)]);
  expect(pages[1].text).toMatch(/Member 5.*samaj.example.org as member5.*1 July 2026/s);
});

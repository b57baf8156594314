import jsQR from 'jsqr';
import { expect, test } from 'vitest';
import { pagesOf, textOf } from '../../../../test/support/pdf.ts';
import { translatorOf } from '../../../shared/platform/translator.ts';
import { amountInWords } from '../../core/payments/amount-in-words.ts';
import { receiptPdf } from '../../core/payments/receipt-pdf.ts';
import { slipsPdf } from '../../core/roll/slips-pdf.ts';
import { printable } from '../../platform/pdf/fonts.ts';

const association = {
  name: 'Example Samaj',
  contactEmail: 'committee@example.org',
  contactNumber: '+915550001111',
};
const receipt = {
  number: '2026-27/0042',
  association,
  payerName: 'Dr.कीर्ति અંકિત',
  amountPaise: 50_100,
  method: 'cash',
  reference: null,
  takenBy: 'Ramesh Shah',
  receivedOn: '2026-04-01',
  issuedOn: '2026-04-02',
  cancelled: null,
} as const;

test.each([
  [100, 'Rupees One Only'],
  [5, 'Rupees Zero and Five Paise Only'],
  [110_000, 'Rupees One Thousand One Hundred Only'],
  [12_500_050, 'Rupees One Lakh Twenty-Five Thousand and Fifty Paise Only'],
  [101_000_009_900, 'Rupees One Hundred One Crore Ninety-Nine Only'],
])('%i paise in words', (paise, words) => {
  expect(amountInWords(translatorOf('en'), paise)).toBe(words);
});

test('emoji are dropped, and a script without a font leaves one mark', () => {
  expect(printable('Asha 👨‍👩‍👧 ❤️\nதமிழ் மொழி ₹5 र्‍या')).toBe('Asha […] ₹5 र्‍या');
});

test('a receipt has the same bytes each time, and a cancelled one says so', async () => {
  const first = await receiptPdf(translatorOf('en'), receipt);
  const cancelled = await receiptPdf(translatorOf('en'), {
    ...receipt,
    cancelled: { on: '2026-04-03', reason: 'Entered twice' },
  });
  expect(first.equals(await receiptPdf(translatorOf('en'), receipt))).toBe(true);
  expect(textOf(first)).toMatch(/2026-27\/0042.*Cash.*1 April 2026.*₹501.*Rupees Five Hundred One Only/s);
  expect(textOf(first)).not.toMatch(/Cancelled|Reference/);
  expect(textOf(cancelled)).toContain('Cancelled on 3 April 2026. Reason: Entered twice');
});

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

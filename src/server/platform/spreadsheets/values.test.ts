import { expect, test } from 'vitest';
import { parseAmount } from './amount.ts';
import { parseDayFirstDate } from './day-first-date.ts';

test.each([
  '03/02/2019',
  '3-2-19',
  '3.2.2019',
  '3 Feb 2019',
  '03-FEB-19',
  '03Feb2019',
  '3rd of February, 2019',
  'Sunday, February 3, 2019',
  '०३/०२/२०१९',
  '३ फ़रवरी २०१९',
  'रविवार, 3 फेब्रुवारी 2019',
  '3 फ़र॰ 2019',
  '૩ ફેબ્રુઆરી, ૨૦૧૯',
  '03-02-2019 22:04:07',
  '3/2/19 9:05 PM',
  '03-02-2019 22.04.07',
  '2019-02-03T23:30:00.000+05:30',
  '2019/2/3',
  '20190203',
  '03022019',
])('%s is 3 February', (text) => expect(parseDayFirstDate(text)).toBe('2019-02-03'));

test('a two-digit year is not far in the future', () => {
  expect(parseDayFirstDate('1/1/95')).toBe('1995-01-01');
});

test.each(['31/02/2019', '02/25/2019', '2019', 'Feb 2019', '3 Ju 2019', '1/1/219', '43499', '1/2/3/4', ''])(
  '"%s" is no date',
  (text) => expect(parseDayFirstDate(text)).toBeUndefined(),
);

test.each([
  ['1,00,000.00', 10_000_000, undefined],
  ['1012.00Cr', 101_200, 'credit'],
  ['19.9 (Dr)', 1990, 'debit'],
  ['₹ ५०१/-', 50_100, undefined],
  ['Rs. -1,234', 123_400, 'debit'],
  ['(501.00)', 50_100, 'debit'],
  ['1.234,56', 123_456, undefined],
  ['1.50150E+03', 150_150, undefined],
  ['.00', 0, undefined],
])('reads the amount %s', (text, paise, side) => expect(parseAmount(text)).toEqual({ paise, side }));

test.each(['1.234', '1.000', '1,2,3', '5O1', '.', '', '1.01502E+05', '03-05-26'])(
  '"%s" is no amount',
  (text) => {
    expect(parseAmount(text)).toBeUndefined();
  },
);

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { approvalPath, idInApprovalLink } from '../core/accounts/approval-links.ts';
import { ageOn, lastBirthDateFor } from './dates.ts';
import { formatRupees } from './display.ts';
import { fold, oneLine } from './text.ts';

const seeded = { seed: 2026, numRuns: 500 };
const anyText = fc.string({ unit: 'binary' });
const dateBetween = (min, max) =>
  fc
    .date({ min: new Date(min), max: new Date(max), noInvalidDate: true })
    .map((date) => date.toISOString().slice(0, 10));

test('a search for an age finds exactly those whose card shows it, leap days included', () => {
  const examples = [
    ['2000-02-29', '2027-02-28'],
    ['2000-02-29', '2027-03-01'],
    ['2001-03-01', '2028-02-29'],
  ];
  fc.assert(
    fc.property(
      dateBetween('1950-01-01', '2008-01-01'),
      dateBetween('2026-01-01', '2040-01-01'),
      (born, today) => {
        const age = ageOn(today, born);
        expect([born <= lastBirthDateFor(age, today), born > lastBirthDateFor(age + 1, today)]).toEqual([
          true,
          true,
        ]);
      },
    ),
    { ...seeded, examples },
  );
});

test('an approval link gives its id back, whatever the name', () => {
  fc.assert(
    fc.property(anyText.map(oneLine), (name) => {
      const [, , query, extra] = new URL(
        approvalPath('approve-user', 'abc', { name, email: null }),
        'http://localhost',
      ).pathname.split('/');
      expect([idInApprovalLink(decodeURIComponent(query)), extra]).toEqual(['abc', undefined]);
    }),
    seeded,
  );
  expect(idInApprovalLink('anything*before*abc*Asha*asha@example.org')).toBe('abc');
});

test('folded text holds nothing that a database or a header refuses', () => {
  fc.assert(
    fc.property(anyText, (text) => {
      expect(fold(`${text}\0\r\n\ud800`)).not.toMatch(/[\p{Cc}\p{Cs}]/u);
    }),
    seeded,
  );
});

test('amounts are grouped the Indian way', () => {
  expect([12_500_000, 50_150].map(formatRupees)).toEqual(['₹1,25,000', '₹501.50']);
});

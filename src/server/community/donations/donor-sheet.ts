import { sumPaise } from '../../../shared/core/payments/sum-paise.ts';
import { fold } from '../../../shared/platform/text.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import { groupBy } from '../../platform/group-by.ts';
import { joined } from '../../platform/pdf/wording.ts';
import { type Sheet, sheetOf } from '../../platform/spreadsheets/sheet.ts';
import { marksOf } from './queries.ts';
import type { DonationEntry } from './year.ts';

// The words of the yearly donor statement, which is filed in English.

function typeOf({ isCorpus, fundId }: DonationEntry): string {
  if (isCorpus) return 'Corpus';
  return fundId ? 'Specific grant' : 'Others';
}

function modeOf({ method }: DonationEntry): string {
  return method === 'cash' ? 'Cash' : 'Electronic';
}

/** Null where nothing but a name is known, which is too little to lend one donation's ID to another. */
function identityOf({ personId, accountId, payerName, phone }: DonationEntry): string | null {
  return personId ?? accountId ?? (phone ? `${fold(payerName)} ${phone}` : null);
}

/** Each donor's entries. The unknown count as one. */
function byDonor(entries: DonationEntry[]): DonationEntry[][] {
  const ids = new Map(
    entries.filter(({ idNumber }) => idNumber).map((entry) => [identityOf(entry), entry.idNumber]),
  );
  function keyOf(entry: DonationEntry): string {
    if (entry.isUnknown) return 'unknown';
    const identity = identityOf(entry);
    const id = entry.idNumber || (identity && ids.get(identity));
    return id ? `id ${id}` : (identity ?? `name ${fold(entry.payerName)} ${fold(entry.address)}`);
  }
  return [...groupBy(entries, (entry) => [keyOf(entry)]).values()];
}

/** A row for each donor, type and mode. It adds up to the year's donations, so the unknown have the last rows. */
export function donorSheet({ say }: Translator, entries: DonationEntry[]): Sheet {
  const rows = byDonor(entries)
    .flatMap((ofDonor) => {
      const id = ofDonor.findLast(({ idNumber }) => idNumber);
      const address = ofDonor.findLast((entry) => entry.address)?.address ?? null;
      const groups = groupBy(ofDonor, (entry) => [`${typeOf(entry)} ${modeOf(entry)}`]);
      return [...groups.values()].flatMap((group) => {
        const [first, paise] = [group[0], sumPaise(group)];
        return first && paise ? { first, paise, id, address, group } : [];
      });
    })
    .sort(
      ({ first: one }, { first: other }) =>
        one.isUnknown - other.isUnknown || one.payerName.localeCompare(other.payerName),
    );
  return sheetOf(rows, [
    [
      say('donations.sheet.donor'),
      ({ first }) => (first.isUnknown ? say('donations.marks.unknown') : first.payerName),
    ],
    [say('donations.fields.idKind'), ({ id }) => (id?.idKind ? say(`donations.idKinds.${id.idKind}`) : null)],
    [say('donations.fields.idNumber'), ({ id }) => id?.idNumber ?? null],
    [say('donations.fields.address'), ({ address }) => address],
    [say('donations.sheet.type'), ({ first }) => typeOf(first)],
    [say('donations.sheet.mode'), ({ first }) => modeOf(first)],
    [say('payments.pay.amount'), ({ paise }) => paise / 100],
    [
      say('payments.pay.note'),
      ({ group, paise }) =>
        joined([
          group.some(({ isFirm }) => isFirm) && say('donations.fields.isFirm'),
          ...[...new Set(group.flatMap(marksOf))].map((mark) => say(`donations.marks.${mark}`)),
          paise < 0 && say('donations.sheet.earlierYear'),
        ]) || null,
    ],
  ]);
}

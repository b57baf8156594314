import { setImmediate } from 'node:timers/promises';
import type { Insertable } from 'kysely';
import type { Settings } from '../../../shared/core/association/all-settings.ts';
import type { Gender } from '../../../shared/core/people/person.ts';
import { DAY, fromNow } from '../../../shared/platform/dates.ts';
import { identityColumns } from '../../core/accounts/create-account.ts';
import { readToday } from '../../core/association/queries.ts';
import { searchKeyOfPayment } from '../../core/payments/commands.ts';
import { takeReceiptSerials } from '../../core/payments/receipt-numbers.ts';
import { receiptColumns } from '../../core/payments/receipts.ts';
import { addPeopleFor } from '../../core/people/accounts.ts';
import type { Tables } from '../../platform/db/tables.ts';
import { inventPhone } from '../../platform/demo.ts';
import { newId } from '../../platform/ids.ts';
import { type Random, seededRandom } from '../../platform/seeded-random.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { FEE } from '../fee/fee.ts';
import { preferenceColumns } from '../matching/criteria.ts';
import { detailColumns } from '../profiles/details.ts';
import { takeProfileNumbers } from '../profiles/form.ts';
import { inventDetails, inventName, inventPreferences } from './people.ts';

const tables = ['accounts', 'agreements', 'profiles', 'photos', 'payments', 'ledgerEntries'] as const;
type Rows = { [Table in (typeof tables)[number]]: Insertable<Tables[Table]>[] };

/** The photo files of each invented face. */
export type Albums = Record<Gender, string[][]>;

/** Few enough that one insert stays under both databases' limits on parameters. */
const BATCH = 400;

interface Crowd {
  approved: number;
  settings: Settings;
  albums: Albums;
}

interface Place {
  serial: number;
  id: string;
  number: number;
  today: string;
  nextReceipt(): number;
}

/** Beyond the approved profiles, a few wait in each of the admins' queues. */
const WAITING = ['incoming', 'incoming', 'incoming', 'claimed', 'claimed', 'submitted', 'submitted'] as const;

function addPerson(
  rows: Rows,
  random: Random,
  { serial, id, number, today, nextReceipt }: Place,
  { approved, settings, albums }: Crowd,
): void {
  const state = WAITING[serial - approved] ?? 'approved';
  const gender: Gender = serial % 2 === 0 ? 'Female' : 'Male';
  const [accountId, profileId, username] = [`${id}0`, `${id}1`, `family${serial + 1}`];
  const name = inventName(random, gender);
  const person = {
    name,
    username,
    gender,
    email: `${username}@example.org`,
    phone: inventPhone(serial + 100),
  };
  const daysAgo = state === 'approved' ? random.between(4, 190) : random.between(1, 3);
  const [createdAt, decidedAt] = [fromNow(-daysAgo * DAY), fromNow((1 - daysAgo) * DAY)];

  rows.accounts.push({
    ...identityColumns(person),
    id: accountId,
    roles: '',
    status: state === 'incoming' ? 'incoming' : 'member',
    emailConfirmedAt: random.chance(0.8) ? createdAt : null,
    createdAt,
    approvedAt: state === 'incoming' ? null : decidedAt,
    lastSeenAt: fromNow(-2 * DAY),
  });
  rows.agreements.push({ accountId, version: 1, agreedAt: createdAt });
  if (state === 'incoming') return;

  const reference = String(600_000_000_000 + serial * 7919);
  const isPaid = state !== 'claimed';
  const isCash = isPaid && random.chance(0.15);
  const payment = {
    payerName: name,
    method: isCash ? 'cash' : 'upi',
    amountPaise: settings.feePaise,
    reference: isCash ? null : reference,
    takenBy: isCash ? 'Prakash Bhatt' : null,
    receivedOn: createdAt.slice(0, 10),
  } as const;
  const receipt = isPaid ? receiptColumns(settings, payment, today, nextReceipt()) : { receivedOn: null };
  // Spreading this many fields takes several times as long.
  rows.payments.push(
    Object.assign({}, payment, receipt, {
      id: `${id}2`,
      accountId,
      purpose: FEE,
      subjectId: profileId,
      searchKey: searchKeyOfPayment({ ...payment, ...receipt }),
      status: isPaid ? 'approved' : 'underReview',
      createdAt,
      decidedAt: isPaid ? decidedAt : null,
    } as const),
  );
  const profile = { id: profileId, accountId, availability: 'open', createdAt } as const;
  if (!isPaid) {
    rows.profiles.push({ ...profile, review: 'draft' });
    return;
  }
  const { method, amountPaise, receivedOn: bookedOn } = payment;
  rows.ledgerEntries.push({
    paymentId: `${id}2`,
    kind: 'receipt',
    purpose: FEE,
    bookedOn,
    method,
    amountPaise,
    createdAt: decidedAt,
  });
  const details = inventDetails(random, person);
  const isChecked = (share: number): string | null =>
    state === 'approved' && random.chance(share) ? decidedAt : null;
  const preferences = preferenceColumns(random.chance(0.7) ? inventPreferences(random, details) : {}, today);
  rows.profiles.push(
    Object.assign(detailColumns(details), profile, preferences, {
      number,
      photoId: `${id}3`,
      phoneCheckedAt: isChecked(0.5),
      idSeenAt: isChecked(0.25),
      candidateAgreedAt: createdAt,
      review: state,
      submittedAt: createdAt,
      approvedAt: state === 'approved' ? decidedAt : null,
    } as const),
  );
  const album = albums[gender][(serial >> 1) % albums[gender].length] ?? [];
  for (const [position, file] of album.entries()) {
    rows.photos.push({ id: `${id}${3 + position}`, profileId, position, file, uploadDigest: '', createdAt });
  }
}

/** Written straight into the tables, since a large demo would take too long through the commands. */
export async function addCrowd(tx: Transaction, crowd: Crowd): Promise<void> {
  const random = seededRandom(2026);
  const size = crowd.approved + WAITING.length;
  // In order, so that the indexes grow at their ends. A person's rows differ in the last digit.
  const ids = Array.from({ length: size }, () => newId().slice(1)).sort();
  const firstNumber = (await takeProfileNumbers(tx.db, size)) - size + 1;
  const today = await readToday(tx.db);
  let receipts = await takeReceiptSerials(tx.db, today, 0);
  const receiptsBefore = receipts;
  for (let first = 0; first < size; first += BATCH) {
    const rows: Rows = {
      accounts: [],
      agreements: [],
      profiles: [],
      photos: [],
      payments: [],
      ledgerEntries: [],
    };
    for (const [offset, id] of ids.slice(first, first + BATCH).entries()) {
      const serial = first + offset;
      addPerson(
        rows,
        random,
        { serial, id, number: firstNumber + serial, today, nextReceipt: () => ++receipts },
        crowd,
      );
    }
    for (const table of tables) {
      if (rows[table].length > 0) await tx.db.insertInto(table).values(rows[table]).execute();
    }
    await addPeopleFor(tx, rows.accounts);
    // SQLite never yields, and the process must hear if it is told to stop.
    await setImmediate();
  }
  await takeReceiptSerials(tx.db, today, receipts - receiptsBefore);
}

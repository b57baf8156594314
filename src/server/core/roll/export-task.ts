import { paidBy } from '../../../shared/core/payments/statuses.ts';
import { splitHeight } from '../../../shared/matrimony/profiles/height.ts';
import type { Details } from '../../../shared/matrimony/profiles/profile-details.ts';
import type { ProfileField } from '../../../shared/matrimony/profiles/profile-fields.ts';
import { optionalChoices, sections } from '../../../shared/matrimony/profiles/profile-fields.ts';
import { dateIn } from '../../../shared/platform/dates.ts';
import { formatPhone } from '../../../shared/platform/display.ts';
import type { Language } from '../../../shared/platform/languages.ts';
import { type Translator, translatorOf } from '../../../shared/platform/translator.ts';
import type { Config } from '../../config.ts';
import { detailsOf } from '../../matrimony/profiles/details.ts';
import type { Db } from '../../platform/db/tables.ts';
import { writeTable } from '../../platform/spreadsheets/write-table.ts';
import { withServices } from '../../platform/tasks/with-services.ts';
import { readSettings } from '../association/queries.ts';
import { listMembers } from './members.ts';

type Cell = string | number | null;
type Sheet = { headings: string[]; rows: Cell[][] };

function sheetOf<Item>(items: Item[], columns: [heading: string, cell: (item: Item) => Cell][]): Sheet {
  return {
    headings: columns.map(([heading]) => heading),
    rows: items.map((item) => columns.map(([, cell]) => cell(item))),
  };
}

async function members(db: Db, { say }: Translator): Promise<Sheet> {
  return sheetOf(await listMembers(db), [
    [say('labels.account.name'), ({ name }) => name],
    [say('labels.account.username'), ({ username }) => username],
    [say('labels.account.email'), ({ email }) => email],
    [say('labels.account.phone'), ({ phone }) => formatPhone(phone) || null],
    [say('admins.joinDate'), ({ joined }) => joined],
    [
      say('common.table.status'),
      ({ hasJoined }) => say(`membership.users.status.${hasJoined ? 'member' : 'notJoined'}`),
    ],
  ]);
}

function cellOf(say: Translator['say'], details: Details, field: ProfileField): Cell {
  const value = details[field];
  if (field === 'heightInches') return say('profiles.sheet.height', splitHeight(details.heightInches));
  const isListed =
    field in optionalChoices || ['managedBy', 'contactAudience', 'photoAudience'].includes(field);
  return value === '' ? null : isListed ? say(`profiles.choices.${value as 'self'}`) : value;
}

async function profiles(db: Db, { say }: Translator): Promise<Sheet> {
  const rows = await db
    .selectFrom('profiles')
    .innerJoin('accounts', 'accounts.id', 'accountId')
    .select(['number', 'review', 'availability', 'username', 'details'])
    .where('details', 'is not', null)
    .orderBy('number')
    .execute();
  const fields = Object.values(sections).flat();
  return {
    headings: [
      say('sheets.number'),
      say('common.table.status'),
      say('sheets.shown'),
      say('labels.account.username'),
      ...fields.map((field) => say(`labels.profile.${field}`)),
    ],
    rows: rows.map((row) => {
      const details = detailsOf(row);
      const state = [say(`profiles.admin.status.${row.review}`), say(`families.status.${row.availability}`)];
      return [row.number, ...state, row.username, ...fields.map((field) => cellOf(say, details, field))];
    }),
  };
}

async function payments(db: Db, { say }: Translator): Promise<Sheet> {
  const { timeZone } = await readSettings(db);
  const rows = await db
    .selectFrom('payments')
    .selectAll()
    .where('method', '!=', 'free')
    .orderBy('createdAt')
    .execute();
  return sheetOf(rows, [
    [say('payments.receipts.number'), ({ receiptNumber }) => receiptNumber],
    [say('payments.table.payer'), ({ payerName }) => payerName],
    [say('payments.pay.amount'), ({ amountPaise }) => amountPaise / 100],
    [say('payments.record.method'), (payment) => say(`payments.methods.${paidBy(payment)}`)],
    [say('payments.table.reference'), ({ reference }) => reference],
    [say('payments.record.takenBy'), ({ takenBy }) => takenBy],
    [say('payments.table.claimedAt'), ({ createdAt }) => dateIn(timeZone, new Date(createdAt))],
    [say('payments.record.receivedOn'), ({ receivedOn }) => receivedOn],
    [say('common.table.status'), ({ status }) => say(`payments.table.status.${status}`)],
    [say('payments.refund.amount'), ({ refundPaise }) => refundPaise && refundPaise / 100],
    [say('payments.refund.on'), ({ refundedOn }) => refundedOn],
    [say('payments.pay.note'), ({ note }) => note],
    [say('common.reason'), ({ reason }) => reason],
  ]);
}

const sheets = { members, profiles, payments };

export function run({
  config,
  kind,
  format,
  language,
}: {
  config: Config;
  kind: keyof typeof sheets;
  format: 'csv' | 'xlsx';
  language: Language;
}): Promise<Buffer> {
  return withServices(config, async ({ db }) => {
    const { headings, rows } = await sheets[kind](db, translatorOf(language));
    return writeTable(format, headings, rows);
  });
}

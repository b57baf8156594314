import type { Details } from '../../../shared/contract/profile-details.ts';
import { words } from '../../../shared/messages/server-words.ts';
import { dateIn } from '../../../shared/rules/dates.ts';
import { formatPhone } from '../../../shared/rules/display.ts';
import { splitHeight } from '../../../shared/rules/height.ts';
import type { ProfileField } from '../../../shared/rules/profile-fields.ts';
import { optionalChoices, sections } from '../../../shared/rules/profile-fields.ts';
import type { Config } from '../../config.ts';
import type { Db } from '../../platform/db/tables.ts';
import { writeTable } from '../../platform/tables/write-table.ts';
import { withServices } from '../../platform/tasks/with-services.ts';
import { readSettings } from '../association/queries.ts';
import { detailsOf } from '../profiles/details.ts';
import { listMembers } from './members.ts';

type Cell = string | number | null;
type Sheet = { headings: string[]; rows: Cell[][] };

function sheetOf<Item>(items: Item[], columns: [heading: string, cell: (item: Item) => Cell][]): Sheet {
  return {
    headings: columns.map(([heading]) => heading),
    rows: items.map((item) => columns.map(([, cell]) => cell(item))),
  };
}

async function members(db: Db): Promise<Sheet> {
  return sheetOf(await listMembers(db), [
    [words('labels.account.name'), ({ name }) => name],
    [words('labels.account.username'), ({ username }) => username],
    [words('labels.account.email'), ({ email }) => email],
    [words('labels.account.phone'), ({ phone }) => formatPhone(phone) || null],
    [words('admins.joinDate'), ({ joined }) => joined],
    [
      words('common.table.status'),
      ({ hasJoined }) => words(`membership.users.status.${hasJoined ? 'member' : 'notJoined'}`),
    ],
  ]);
}

function cellOf(details: Details, field: ProfileField): Cell {
  const value = details[field];
  if (field === 'heightInches') return words('profiles.sheet.height', splitHeight(details.heightInches));
  const isListed =
    field in optionalChoices || ['managedBy', 'contactAudience', 'photoAudience'].includes(field);
  return value === '' ? null : isListed ? words(`profiles.choices.${value as 'self'}`) : value;
}

async function profiles(db: Db): Promise<Sheet> {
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
      words('sheets.number'),
      words('common.table.status'),
      words('sheets.shown'),
      words('labels.account.username'),
      ...fields.map((field) => words(`labels.profile.${field}`)),
    ],
    rows: rows.map((row) => {
      const details = detailsOf(row);
      const state = [
        words(`profiles.admin.status.${row.review}`),
        words(`families.status.${row.availability}`),
      ];
      return [row.number, ...state, row.username, ...fields.map((field) => cellOf(details, field))];
    }),
  };
}

async function payments(db: Db): Promise<Sheet> {
  const { timeZone } = await readSettings(db);
  const rows = await db
    .selectFrom('payments')
    .selectAll()
    .where('method', '!=', 'free')
    .orderBy('createdAt')
    .execute();
  return sheetOf(rows, [
    [words('payments.receipts.number'), ({ receiptNumber }) => receiptNumber],
    [words('payments.table.payer'), ({ payerName }) => payerName],
    [words('payments.pay.amount'), ({ amountPaise }) => amountPaise / 100],
    [words('payments.record.method'), ({ method }) => words(`payments.methods.${method}`)],
    [words('payments.table.reference'), ({ reference }) => reference],
    [words('payments.record.takenBy'), ({ takenBy }) => takenBy],
    [words('payments.table.claimedAt'), ({ createdAt }) => dateIn(timeZone, new Date(createdAt))],
    [words('payments.record.receivedOn'), ({ receivedOn }) => receivedOn],
    [words('common.table.status'), ({ status }) => words(`payments.table.status.${status}`)],
    [words('payments.refund.amount'), ({ refundPaise }) => refundPaise && refundPaise / 100],
    [words('payments.refund.on'), ({ refundedOn }) => refundedOn],
    [words('payments.pay.note'), ({ note }) => note],
    [words('common.reason'), ({ reason }) => reason],
  ]);
}

const sheets = { members, profiles, payments };

export function run({
  config,
  kind,
  format,
}: {
  config: Config;
  kind: keyof typeof sheets;
  format: 'csv' | 'xlsx';
}): Promise<Buffer> {
  return withServices(config, async ({ db }) => {
    const { headings, rows } = await sheets[kind](db);
    return writeTable(format, headings, rows);
  });
}

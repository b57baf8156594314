import { utils, write } from '@e965/xlsx';
import { expect, test } from 'vitest';
import { messagesOf, ok } from '../../../../test/support/client.ts';
import { claim } from '../../../../test/support/payments.ts';
import { openSite } from '../../../../test/support/site.ts';
import { sendTable } from '../../../../test/support/tables.ts';
import { parseReference } from '../../../shared/core/association/upi.ts';
import { statementRemarks } from '../../../shared/core/statements/statement-remarks.ts';
import { readStatement } from './read-statement.ts';

const IN = '612345678901';
const OUT = '698765432109';
const HEADER = 'Date,Narration,Debit,Credit,Balance';
const read = (...lines: string[]) => readStatement(Buffer.from(lines.join('\n')));

test.each([
  [
    'a comma in a narration',
    [
      'Tran Date,CHQNO,PARTICULARS,DR,CR,BAL,SOL',
      `02-03-2026,-,UPI/${IN}/Fee, thanks, ,501.00,901.00,7`,
      `03-03-2026,-,UPI/${OUT}/Tea, milk, sugar,20.00, ,881.00,7`,
    ],
  ],
  [
    'a comma that pushes a debit under Credit',
    ['Date,Narration,Ref No,Debit,Credit', `02/03/2026,UPI/${IN},,,501`, '03/03/2026,Tea, milk,,20,'],
  ],
  [
    'a note beside the table',
    ['Date,Narration,Ref No,Debit,Credit', `02/03/2026,UPI/${IN},TRANSFER,,501,checked`],
  ],
  [
    'a merchant app',
    [
      'Payer,Type,Created at,Transaction ID,Amount,Net amount,Status',
      `Meena,UPI,2026-03-02 09:10:11,${IN},501.00,501.00,Settled`,
      `Bank,Settlement,2026-03-03 01:00:00,${OUT},501.00,501.00,Settled`,
    ],
  ],
  [
    'a history that marks only what came in',
    [
      'Date,Details,Type,Amount,Status',
      `02/03/2026,${IN},Received,501,Success`,
      `03/03/2026,${OUT},Bill,20,Success`,
    ],
  ],
  [
    'both sides under one heading',
    [
      'Date,Narration,Withdrawal (Dr)/Deposit (Cr),Balance',
      `02-03-2026,UPI/${IN},501.00(Cr),901.00(Cr)`,
      `03-03-2026,UPI/${OUT},20.00(Dr),881.00(Cr)`,
    ],
  ],
  [
    'the value date in brackets',
    ['Date(Value Date),Particulars,Debit(Rs),Credit(Rs)', `02-Mar-26 (01-Mar-26),UPI/${IN},-,501.00`],
  ],
  [
    'the value date on a second line',
    ['Date,Particulars,Debit,Credit', `"2 Mar 2026\n1 Mar 2026",UPI/${IN},,501.00`],
  ],
])('reads %s', async (_, lines) => {
  expect(await read(...lines)).toMatchObject({
    credits: [{ date: '2026-03-02', amountPaise: 50_100, references: [IN], doubt: undefined }],
    balance: { gaps: [] },
  });
});

test('an amount that is merged over two rows counts once', async () => {
  const sheet = utils.aoa_to_sheet([
    ['Date', 'Narration', 'Credit'],
    ['02/03/2026', 'UPI/MEENA', 501],
    ['', IN],
  ]);
  sheet['!merges'] = ['A2:A3', 'C2:C3'].map((range) => utils.decode_range(range));
  const file = write(utils.book_new(sheet, 'Statement'), { type: 'buffer', bookType: 'xlsx' });
  expect((await readStatement(file)).credits).toMatchObject([{ amountPaise: 50_100, references: [IN] }]);
});

test.each([
  ['IN42606112345678', 'IN42606112345678'],
  ['NEFT UTR No: idfbh26061123456', 'IDFBH26061123456'],
  ['IDIBH26061123456', 'IDIBH26061123456'],
  ['IMPS Ref No. 6123 4567 8901', IN],
  [`0000${IN}`, IN],
])('a claim and a statement agree on the reference %s', async (typed, reference) => {
  expect(parseReference(typed)).toBe(reference);
  expect((await read(HEADER, `02/03/2026,NEFT-${reference}-MEENA,,501,901`)).credits[0]?.references).toEqual([
    reference,
  ]);
});

test('the balance shows a lost or misread row, in either order', async () => {
  const rows = [
    '01/03/2026,A,,501,601',
    '02/03/2026,B,700,,99.00 Dr',
    '03/03/2026,C,,501,',
    '03/03/2026,D,,501,903',
    '04/03/2026,E,,501,1404',
  ];
  for (const whole of [rows, rows.toReversed()])
    expect((await read(HEADER, ...whole)).balance).toEqual({ agreeing: 3, gaps: [] });
  const lost = await read(HEADER, ...rows.toSpliced(1, 1));
  expect([lost.balance.gaps, lost.credits.map(({ doubt }) => doubt)]).toEqual([
    [4],
    [undefined, undefined, 'unbalanced', undefined],
  ]);
  const swapped = await read(HEADER, '01/03/2026,A,,501,900', '02/03/2026,B,,501,399');
  expect(swapped.credits[1]?.doubt).toBe('unbalanced');
});

test('the columns of an unknown layout are picked once, and the preview names those left out', async () => {
  const site = await openSite();
  const treasurer = await site.treasurer();
  await claim(site, await site.member(), { reference: IN });
  const file = `Our Bank,Main Road\nKab,Kya,Gaya,Aaya,Shakha\n02/03/2026,UPI/${IN},,501,Pune\n03/03/2026,Tea,20,,Pune`;
  const send = (path, content = file) => sendTable(treasurer, `/api/admin/${path}`, content);
  expect((await send('statements')).body.code).toBe('statementNoColumns');
  expect((await send('statement-headings', 'Name,Phone\nMeena,5550100001')).body.code).toBe(
    'statementNoHeadings',
  );
  const { headings, examples } = await ok(send('statement-headings'));
  expect([headings, examples[3]]).toEqual([['Kab', 'Kya', 'Gaya', 'Aaya', 'Shakha'], ['501']]);

  const pick = (columns) => treasurer.put('/api/admin/statement-layout', { headings, columns });
  expect(Object.keys(messagesOf(await pick({ narration: 1, debit: 1, balance: 9 })))).toEqual(
    ['date', 'credit', 'debit', 'balance'].map((field) => `columns.${field}`),
  );
  const columns = { date: 0, narration: 1, debit: 2, credit: 3 };
  await ok(pick({ date: 0, narration: 4, credit: 3 }));
  await ok(pick(columns));
  expect(await ok(send('statements', file.replace('Main Road', 'April').replaceAll(',', ';')))).toMatchObject(
    {
      creditCount: 1,
      claims: [{ verdict: 'matched' }],
      ignoredColumns: ['Shakha'],
    },
  );
  expect((await ok(send('statement-headings'))).columns).toEqual(columns);
});

test.each([
  ['UPI Status', 'Expired', 'failed'],
  ['Txn. Status Description', 'Awaiting bank', 'pending'],
  ['Outcome', 'Cancelled', 'failed'],
  ['Outcome', 'Refunded', 'reversed'],
  ['Remarks', 'Pending', 'pending'],
  ['Remarks', 'Transaction failed at bank', 'failed'],
  ['Remarks', 'Pending fee for Meena', undefined],
  ['UPI Status', 'Success', undefined],
])('a credit whose %s is "%s" has the doubt %s', async (heading, cell, doubt) => {
  const { credits } = await read(`Date,Narration,Credit,${heading}`, `02/03/2026,UPI/${IN},501,${cell}`);
  expect(credits.map((credit) => credit.doubt)).toEqual([doubt]);
});

test.each(['Fee,2026', 'Flat 4,12', 'Fee,'])('reads the unquoted narration "%s"', async (note) => {
  const { credits } = await read(HEADER, '01/03/2026,Tea,20.00,,400.00', `02/03/2026,${note},,501.00,901.00`);
  expect(credits).toMatchObject([{ amountPaise: 50_100, narration: note, doubt: undefined }]);
});

test.each(['Rent,501.00,,10,501.00', 'Rent,1,501.00,,900.00', 'Rent,501.00,,900.00,900.00'])(
  'never takes the debit %s for a credit',
  (row) => expect(read(HEADER, `02/03/2026,${row}`)).rejects.toMatchObject({ code: 'statementRowUnclear' }),
);

test('reads debits and credits under one heading', async () => {
  const { credits } = await read(
    'Date,Narration,Debit (Dr)/Credit (Cr)',
    '02/03/2026,Fee,501(Cr)',
    '03/03/2026,Tea,20(Dr)',
  );
  expect(credits).toMatchObject([{ amountPaise: 50_100 }]);
});

test.each([
  ['came back', ['02/03/2026,Tea,20,,80', '03/03/2026,Tea,-20,,100'], []],
  ['is how the bank prints them all', ['02/03/2026,Tea,-20,,80', '03/03/2026,Tea,-20,,60'], []],
  ['fits neither reading', ['02/03/2026,Tea,20,,80', '03/03/2026,Tea,-20,,500'], [4]],
])('the balance after a negative withdrawal that %s', async (_, rows, gaps) => {
  const { balance, credits } = await read(HEADER, '01/03/2026,Fee,,100,100', ...rows);
  expect([balance.gaps, credits.length]).toEqual([gaps, 1]);
});

test.each([
  ['901', 'oneBalance'],
  ['', 'noBalance'],
])('a statement of one row with the balance "%s" gets the remark %s', async (balance, key) => {
  expect(statementRemarks(await read(HEADER, `02/03/2026,Fee,,501,${balance}`))).toMatchObject([{ key }]);
});

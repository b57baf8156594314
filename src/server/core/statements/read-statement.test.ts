import { type BookType, utils, write } from '@e965/xlsx';
import { expect, test } from 'vitest';
import { detailOf } from '../../platform/http/problem-body.ts';
import { readStatement } from './read-statement.ts';
import { referencesIn } from './statement-references.ts';

const IN = '612345678901';
const OUT = '698765432109';

const text = (...lines: string[]) => Buffer.from(lines.join('\r\n'));

function sheet(bookType: BookType, ...lines: string[]): Buffer {
  const rows = lines.map((line) =>
    line.split('|').map((cell) => (/^[1-9][\d.]*$/.test(cell) ? Number(cell) : cell)),
  );
  return write(utils.book_new(utils.aoa_to_sheet(rows), 'Statement'), { type: 'buffer', bookType });
}

const banks = {
  'older SBI': text(
    ...Array(5).fill('Address  :\t1, Main Road, Pune'),
    'Txn Date\tValue Date\tDescription\tRef No./Cheque No.\t        Debit\tCredit\tBalance\t',
    `3 May 2026\t3 May 2026\t  BY TRANSFER-UPI/CR/${IN}/ASHA/HDFC/id@okh/Payme--\tTRANSFER FROM 4897\t \t1,001.50\t1,00,000.00\t`,
    `04-May-26\t04-May-26\tTO TRANSFER-UPI/DR/${OUT}/SHOP\t\t20.00\t \t99,980.00\t`,
    '**This is a computer generated statement, and needs no signature',
  ),
  'newer SBI': sheet(
    'xlsx',
    'Statement From : 01-05-2026',
    'Date|Details|Ref No/Cheque No|Debit|Credit|Balance',
    '03/05/2026|DEP TFR UPI/CR/612345\n 678901/ASHA|||1001.5|2000',
    `04/05/2026|WDL TFR UPI/DR/${OUT}||20||1980`,
    'Statement Summary : 01-05-2026 To 31-05-2026',
    'Brought Forward|Dr Count|Cr Count|Total Debits|Total Credits|Closing Balance',
    '998.50CR|1|1|20|1001.5|1,980.00CR',
  ),
  'HDFC text': text(
    '',
    '  Date     ,Narration      ,Value Dat,Debit Amount   ,Credit Amount  ,Chq/Ref Number   ,Closing Balance',
    ` 03/05/26  ,UPI-ASHA-ID@OKSBI-SBIN0000001-${IN}-FEE, MAY  ,03/05/26 ,  0.00 , 1001.50 ,0000${IN} , 2000.00`,
    ` 04/05/26  ,UPI-SHOP-${OUT}  ,04/05/26 , 20.00 , 0.00 ,000000000000000 , 1980.00`,
  ),
  'HDFC Excel': sheet(
    'xls',
    'HDFC BANK Ltd.',
    'Date|Narration|Chq./Ref.No.|Value Dt|Withdrawal Amt.|Deposit Amt.|Closing Balance',
    '********|****|****|****|****|****|****',
    `03/05/26|UPI-ASHA|0000${IN}|03/05/26||1001.5|2000`,
    `04/05/26|TOTAL GAS|0000${OUT}|04/05/26|20||1980`,
    'Opening Balance||||Debits|Credits|Closing Bal',
    '998.5||||20|1001.5|1980',
  ),
  ICICI: sheet(
    'xls',
    '|Transaction Date from|01/05/2026|to|31/05/2026',
    '|S No.|Value Date|Transaction Date|Cheque Number|Transaction Remarks|Withdrawal Amount (INR )|Deposit Amount (INR )|Balance (INR )',
    `|1|02/05/2026|03/05/2026|-|UPI/ASHA/id@oksbi/note/BANK/6123|0.0|1001.5|2000`,
    '|||||45678901/x',
    `|2|04/05/2026|04/05/2026|-|UPI/${OUT}/note|20|0.0|1980`,
    '|1. INFT - Internal Fund Transfer',
  ),
  Axis: text(
    'Name :- EXAMPLE SAMAJ',
    'Tran Date,CHQNO,PARTICULARS,DR,CR,BAL,SOL',
    ',,OPENING BALANCE,,998.50,998.50,',
    `03-05-2026,-,UPI/P2A/${IN}/ASHA/SBIN/note, ,1001.50,2000.00,123`,
    `04-05-2026,-,UPI/P2M/${OUT}/SHOP,20.00, ,1980.00,123`,
    ',,TRANSACTION TOTAL,20.00,1001.50,,',
    '"Unless told, we take it, that this, is correct, as it stands',
  ),
  Kotak: text(
    '"1, Main Road",,,Period,From 01/05/2026',
    'Sl. No.,Transaction Date,Value Date,Description,Chq / Ref No.,Amount,Dr / Cr,Balance,Dr / Cr',
    `1,03-05-2026 22:04:07,03-05-2026,UPI/ASHA/${IN}/UPI,UPI-77,"1,001.50",CR,"2,000.00",DR`,
    `2,04-05-2026 09:00:00,04-05-2026,UPI/SHOP/${OUT}/UPI,UPI-78,20.00,DR,"1,980.00",CR`,
    'Closing balance,as on 04/05/2026 INR 1980.00',
  ),
  'Bank of Baroda': sheet(
    'xls',
    'TRAN DATE||VALUE DATE||NARRATION|CHQ.NO.|WITHDRAWAL(DR)||DEPOSIT(CR)|BALANCE(INR)',
    `04/05/2026||04/05/2026||UPI/${OUT}/14:05:09||20|||1980.00Cr`,
    '09/05/2026 14:05||||Contact-Us@18005700||||Page 1 of|2 pages',
    'TRAN DATE||VALUE DATE||NARRATION|CHQ.NO.|WITHDRAWAL(DR)||DEPOSIT(CR)|BALANCE(INR)',
    `03/05/2026||03/05/2026||UPI/${IN}/14:05:09/UPI/id@oksbi||||1,001.50|2000.00Cr`,
    '01/05/2026||||Opening Balance||||998.5|998.50Cr',
  ),
  'a signed amount': text(
    'Date;Description;Amount',
    `3.5.2026;UPI/${IN};1.001,50`,
    `4.5.2026;UPI/${OUT};-20`,
  ),
};

test.each(Object.entries(banks))('reads %s', async (_, file) => {
  expect(await readStatement(file)).toMatchObject({
    credits: [{ date: '2026-05-03', amountPaise: 100_150, references: [IN] }],
    debitReferences: [OUT],
    from: '2026-05-03',
    to: '2026-05-04',
  });
});

test.each([
  [`UPI/012345678901/919876543210@ybl/1234567890123`, ['012345678901', '919876543210']],
  ['UPI/6123\r\n45678901\n14:05', [IN]],
  [
    'NEFT CR-HDFCN52026050312345678-N123260123456789-HDFC0000001',
    ['HDFCN52026050312345678', 'N123260123456789'],
  ],
])('finds the references in %j', (narration, references) => {
  expect(referencesIn([narration])).toEqual(references);
});

const HEADER = 'Date,Details,Debit,Credit,Balance';
const refusalOf = (...lines) => readStatement(text(...lines)).catch(detailOf);

test.each([
  ['31/02/2026,Cash,,501,900', 'statementDateInvalid'],
  [',Cash,,501,900', 'statementDateInvalid'],
  ['########,Cash,,501,900', 'statementDateInvalid'],
  ['05/25/2026,Cash,,501,900', 'statementMonthFirst'],
  ['03/05/2026,Cash,,5O1,900', 'statementAmountInvalid'],
  ['03/05/2026,Cash,5,501,900', 'statementRowUnclear'],
  ['03/05/2026,Cash,,1,501.00,900', 'statementRowUnclear'],
  [`03/05/2026,UPI/${IN}`, 'statementRowUnclear'],
])('refuses the row %s', async (line, code) => {
  await expect(readStatement(text(HEADER, '', line))).rejects.toThrow(
    expect.objectContaining({ code, values: expect.objectContaining({ line: 3 }) }),
  );
});

test('refuses dates of which Excel has swapped some', async () => {
  const dates = ['2026-01-05', '2026-02-05', '2026-03-05', '13/05/2026', '14/05/2026'];
  expect(await refusalOf(HEADER, ...dates.map((date) => `${date},Cash,,501,`))).toContain('swapped');
});

test('keeps two credits that are alike, and one without a reference', async () => {
  const line = '03/05/2026,Cash,,501,';
  expect((await readStatement(text(HEADER, line, line))).credits).toEqual(
    [2, 3].map((line) => ({
      line,
      date: '2026-05-03',
      amountPaise: 50_100,
      narration: 'Cash',
      references: [],
    })),
  );
});

test('tells a quiet month from a file that is no statement', async () => {
  expect(await readStatement(text(HEADER))).toMatchObject({
    credits: [],
    debitReferences: [],
    from: null,
    to: null,
  });
  expect(await refusalOf('Name,Phone', 'Asha,9876543210')).toContain('No columns');
  expect(await refusalOf('Date,Details,Amount', '03/05/2026,Cash,501')).toContain('Line 2');
});

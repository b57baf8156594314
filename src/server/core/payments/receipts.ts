import type { FastifyReply } from 'fastify';
import type { Settings } from '../../../shared/core/association/all-settings.ts';
import { financialYearOf } from '../../../shared/core/payments/financial-year.ts';
import { moneyMethods, paidBy } from '../../../shared/core/payments/statuses.ts';
import { dateIn } from '../../../shared/platform/dates.ts';
import type { Language } from '../../../shared/platform/languages.ts';
import { type Translator, translatorFor, translatorOf } from '../../../shared/platform/translator.ts';
import type { Feature } from '../../platform/feature.ts';
import { notFound } from '../../platform/http/problem.ts';
import { newId } from '../../platform/ids.ts';
import { drawPage } from '../../platform/pdf/draw-page.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { findAccountBy } from '../accounts/queries.ts';
import { findPurpose } from './handlers.ts';
import { receiptNumber, takeReceiptSerials } from './receipt-numbers.ts';
import type { Receipt as PrintedReceipt } from './receipt-pdf.ts';
import type { run } from './receipt-task.ts';
import type { Payment } from './tables.ts';

/** Those of the first release do not say what they are towards. */
type Receipt = Omit<PrintedReceipt, 'cancelled' | 'towards'> & { language: Language; towards?: string };
type Wording = Pick<Receipt, 'towards' | 'notes'>;

export function receiptOf({ receipt }: Payment): Receipt {
  return JSON.parse(receipt ?? notFound());
}

async function wordReceipt(
  tx: Transaction,
  translator: Translator,
  payment: Payment,
): Promise<Wording & { towards: string }> {
  const purpose = findPurpose(tx.features, payment.purpose);
  return (
    (await purpose?.wordReceipt?.(tx.db, translator, payment)) ?? {
      towards: purpose?.title(translator) ?? '',
    }
  );
}

export async function wordTowards(
  tx: Transaction,
  translator: Translator,
  payment: Payment,
): Promise<string> {
  return (await wordReceipt(tx, translator, payment)).towards;
}

/** The receipt's columns. Its number is taken in the same write, so none is ever skipped. */
export function receiptColumns(
  { name, secondName, contactEmail, contactNumber, address, registrationNumber, pan, language }: Settings,
  payment: Pick<Payment, 'payerName' | 'amountPaise' | 'method' | 'reference' | 'takenBy'> & {
    receivedOn: string;
  },
  issuedOn: string,
  serial: number,
  wording: Wording = {},
): Pick<Payment, 'receiptNumber' | 'receipt'> {
  const { payerName, amountPaise, reference, takenBy, receivedOn } = payment;
  const number = receiptNumber(financialYearOf(issuedOn), serial);
  const method = moneyMethods.find((known) => known === payment.method) ?? notFound();
  const association = { name, secondName, contactEmail, contactNumber, address, registrationNumber, pan };
  const receipt: Receipt = {
    language,
    number,
    association,
    payerName,
    amountPaise,
    method: paidBy({ method, reference }),
    reference,
    takenBy,
    receivedOn,
    issuedOn,
    ...wording,
  };
  return { receiptNumber: number, receipt: JSON.stringify(receipt) };
}

export async function issueReceipt(
  tx: Transaction,
  settings: Settings,
  payment: Payment & { receivedOn: string },
): Promise<Pick<Payment, 'receiptNumber' | 'receipt' | 'receiptToken'>> {
  const today = dateIn(settings.timeZone);
  const account = payment.accountId ? await findAccountBy(tx.db, 'id', payment.accountId) : undefined;
  const translator = translatorFor(account, settings);
  const wording = await wordReceipt(tx, translator, payment);
  const serial = await takeReceiptSerials(tx.db, today);
  const columns = receiptColumns(
    { ...settings, language: translator.language },
    payment,
    today,
    serial,
    wording,
  );
  return { ...columns, receiptToken: newId() };
}

function drawReceipt(features: Feature[], payment: Payment): Promise<Buffer> {
  const { cancelledOn, reason } = payment;
  const cancelled = cancelledOn ? { on: cancelledOn, reason: reason ?? '' } : null;
  const { language, ...issued } = receiptOf(payment);
  const towards =
    issued.towards ?? findPurpose(features, payment.purpose)?.title(translatorOf(language)) ?? '';
  return drawPage<typeof run>('core/payments/receipt-task', {
    language,
    receipt: { ...issued, towards, cancelled },
  });
}

export function sendReceipt(
  features: Feature[],
  reply: FastifyReply,
  payment: Payment,
  how: 'attachment' | 'inline',
): Promise<Buffer> {
  const name = `receipt-${receiptOf(payment).number.replace('/', '-')}.pdf`;
  reply.header('content-disposition', `${how}; filename="${name}"`);
  return drawReceipt(features, payment);
}

import type { Booked } from '../../../shared/core/payments/owed.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { translatorOf } from '../../../shared/platform/translator.ts';
import { whatsAppAddress } from '../../../shared/platform/whatsapp.ts';
import { findRow } from '../../platform/db/rows.ts';
import { notFound } from '../../platform/http/problem.ts';
import type { Services } from '../../platform/services.ts';
import { readSettings } from '../association/queries.ts';
import { receiptOf } from './receipts.ts';
import type { Payment } from './tables.ts';

/**
 * One payer's new receipts, with a WhatsApp message whose links open them without logging in. It goes to `phone`, or
 * else to the payer's number in the register. With neither, WhatsApp asks for whom.
 */
export async function presentBooked(
  { db, config }: Services,
  payments: Payment[],
  phone?: string | null,
): Promise<Booked> {
  const first = payments[0] ?? notFound();
  const { say } = translatorOf(receiptOf(first).language);
  const receipts = payments.map((payment) => {
    const { number, towards = '', amountPaise } = receiptOf(payment);
    return { id: payment.id, receiptNumber: number, towards, amountPaise, token: payment.receiptToken };
  });
  const lines = receipts.map(({ receiptNumber, towards, amountPaise, token }) =>
    [
      say('payments.share.receipt', { amount: formatRupees(amountPaise), towards, number: receiptNumber }),
      token ? `${config.publicUrl}/api/receipts/${token}` : '',
    ]
      .join('\n')
      .trim(),
  );
  const text = [
    say('letter.greeting', { name: first.payerName }),
    ...lines,
    (await readSettings(db)).name,
  ].join('\n\n');
  const person = first.personId ? await findRow(db, 'people', { id: first.personId }) : undefined;
  return { receipts, whatsAppUrl: whatsAppAddress({ phone: phone || person?.phone || null, text }) };
}

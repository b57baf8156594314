import type { PaymentPage } from '../../../shared/core/payments/contract.ts';
import { notFound } from '../../platform/http/problem.ts';
import type { Services } from '../../platform/services.ts';
import type { Account } from '../accounts/tables.ts';
import { presentBooked } from './booked.ts';
import { readPayment } from './commands.ts';
import { entriesOf, standingRefunds } from './entries.ts';
import { presentPayments } from './queries.ts';

export async function readPaymentPage(services: Services, reader: Account, id: string): Promise<PaymentPage> {
  const payment = await readPayment(services.db, id);
  const row = (await presentPayments(services, reader, [payment]))[0] ?? notFound();
  const entries = await entriesOf(services.db, id);
  const stands = payment.status !== 'cancelled';
  const correctable = stands ? standingRefunds(entries) : [];
  return {
    ...row,
    whatsAppUrl:
      stands && payment.receiptToken
        ? (await presentBooked(services, [payment], row.phone)).whatsAppUrl
        : null,
    entries: entries.map((entry) => ({ ...entry, isCorrectable: correctable.includes(entry) })),
  };
}

import type { ReactNode } from 'react';
import type { BookedCredit, UnclaimedCredit } from '../../../shared/core/statements/contract.ts';
import { api } from '../../platform/api.ts';
import { refresh } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';
import { confirm } from '../../platform/ui/confirm.tsx';
import { openDialog } from '../../platform/ui/dialog.tsx';
import { newRequestId } from '../payments/request-id.ts';
import { BookDialog, BookedDialog, reasonsOf } from './book-dialog.tsx';
import { closedYearOf } from './claims.tsx';
import { CreditLine } from './credit-line.tsx';

export type Booking = BookedCredit & { line: number };

export interface RowHandlers {
  closedYears: number[];
  /** They outlive a dialog, so that booking the same again after a lost answer adds nothing. */
  requestIds: Map<string, string>;
  onBooked(booking: Booking): void;
  onChange(): void;
}

interface RowProps extends RowHandlers {
  credit: UnclaimedCredit;
  bookings: Booking[];
}

export function UnclaimedRow({
  credit,
  bookings,
  closedYears,
  requestIds,
  onBooked,
  onChange,
}: RowProps): ReactNode {
  const { line, leftPaise, caution, suggestions, lookalikes, receipts } = credit;
  const isUntouched = bookings.length === 0;
  const isOtherCredit = caution === 'bookedBefore' && isUntouched;
  const isOpen = leftPaise > 0 || isOtherCredit;
  const [lookalike] = isUntouched ? lookalikes : [];

  function book(from: UnclaimedCredit): void {
    const key = `${line} ${from.leftPaise}`;
    const requestId = requestIds.get(key) ?? newRequestId();
    requestIds.set(key, requestId);
    function done(booked: BookedCredit): void {
      requestIds.delete(key);
      onBooked({ ...booked, line });
      void refresh('payments');
      const rest = { ...from, leftPaise: booked.leftPaise };
      openDialog(<BookedDialog booked={booked} onBookRest={() => book(rest)} />);
    }
    const closedYear = closedYearOf(from.date, closedYears);
    openDialog(
      <BookDialog
        credit={from}
        closedYear={closedYear}
        requestId={requestId}
        onBooked={done}
        onStale={onChange}
      />,
    );
  }

  // Booking what was taken for another export's credit says that it is a credit of its own.
  const own = caution === 'bookedBefore' ? { ...credit, sameAs: undefined } : credit;
  const named = { name: lookalike?.payerName ?? '', receipt: lookalike?.receiptNumber ?? '' };
  async function attach(): Promise<void> {
    for (const { id } of lookalikes)
      await api('PUT /api/admin/payments/{id}/credit', { params: { id }, body: credit });
    onChange();
  }

  return (
    <li className="grid gap-x-6 gap-y-1 px-4 py-3 md:grid-cols-2">
      <CreditLine {...credit} leftPaise={leftPaise || undefined} />
      <div className="flex min-w-0 flex-col items-start gap-1">
        {caution && isUntouched && (
          <p className="text-wait">
            {t(`statements.cautions.${caution}`, { receipts: receipts.join(', ') || '–' })}
          </p>
        )}
        {bookings.map((booking) => (
          <Button
            key={booking.receipts[0]?.id}
            look="text"
            className="text-left! text-good!"
            onClick={() => openDialog(<BookedDialog booked={booking} />)}
          >
            {t('statements.unclaimed.booked', {
              receipts: booking.receipts.map(({ receiptNumber }) => receiptNumber).join(', '),
            })}
          </Button>
        ))}
        {lookalike && (
          <p className="text-wait">
            {t(named.receipt ? 'statements.lookalike.receipt' : 'statements.lookalike.claim', named)}
          </p>
        )}
        {isOpen && (
          <div className="flex w-full flex-wrap items-center justify-between gap-x-3 gap-y-1">
            {!lookalike && suggestions[0] && (
              <p className="min-w-0 grow basis-32 leading-snug">
                {t('statements.unclaimed.perhaps', {
                  names: suggestions.map(({ name }) => name).join(' / '),
                })}
                <span className="block text-soft">{reasonsOf(suggestions[0])}</span>
              </p>
            )}
            {lookalike && (
              <Button
                look="secondary"
                onClick={() =>
                  confirm({ text: t('statements.lookalike.confirm', named), reversible: true, run: attach })
                }
              >
                {t('statements.lookalike.same')}
              </Button>
            )}
            <Button
              look={caution || lookalike ? 'text' : 'secondary'}
              className="ml-auto"
              onClick={() => book(isOtherCredit ? { ...own, leftPaise: credit.amountPaise } : own)}
            >
              {t(caution || lookalike ? 'statements.book.anyway' : 'statements.book.open')}
            </Button>
          </div>
        )}
      </div>
    </li>
  );
}

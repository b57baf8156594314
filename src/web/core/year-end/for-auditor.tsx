import { Download, Lock, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { nameOfFinancialYear } from '../../../shared/core/payments/financial-year.ts';
import type { YearEnd } from '../../../shared/core/year-end/contract.ts';
import { api, download } from '../../platform/api.ts';
import { formatDay } from '../../platform/dates.ts';
import { refresh } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { ActionButton } from '../../platform/ui/action-button.tsx';
import { Button } from '../../platform/ui/button.tsx';
import { confirm, withReason } from '../../platform/ui/confirm.tsx';
import { More } from '../../platform/ui/more.tsx';
import { Note } from '../../platform/ui/status.tsx';
import { toast } from '../../platform/ui/toast.tsx';

async function announce(change: Promise<unknown>, done: string): Promise<void> {
  await change;
  await refresh('payments');
  toast(done);
}

function askToClose({ year, waitingClaims }: YearEnd): void {
  const values = { year: nameOfFinancialYear(year) };
  confirm({
    text: t('yearEnd.close.confirm', values),
    reversible: true,
    content: (
      <Note tone={waitingClaims > 0 ? 'wait' : 'good'}>
        {t('yearEnd.close.waiting', { count: waitingClaims })}
      </Note>
    ),
    run: () =>
      announce(api('POST /api/admin/year-end/close', { body: { year } }), t('yearEnd.close.done', values)),
  });
}

function askToReopen({ year }: YearEnd): void {
  const values = { year: nameOfFinancialYear(year) };
  confirm({
    text: t('yearEnd.reopen.confirm', values),
    reversible: true,
    ...withReason,
    run: ({ reason }) =>
      announce(
        api('POST /api/admin/year-end/reopen', { body: { year, reason } }),
        t('yearEnd.reopen.done', values),
      ),
  });
}

export function YearActions(books: YearEnd): ReactNode {
  const { year, closed } = books;
  const values = { year: nameOfFinancialYear(year) };
  return (
    <More of={values.year}>
      {(['xlsx', 'csv'] as const).map((format) => (
        <ActionButton
          key={format}
          run={() => download('POST /api/admin/exports/payments', { body: { format, year } })}
        >
          {t('yearEnd.export', { ...values, format: t(`roll.export.${format}`) })}
        </ActionButton>
      ))}
      {closed && <Button onClick={() => askToReopen(books)}>{t('yearEnd.reopen.action', values)}</Button>}
    </More>
  );
}

export function ForAuditor(books: YearEnd): ReactNode {
  const { year, hasEnded, closed } = books;
  const body = { year };
  return (
    <section className="card flex flex-col gap-3">
      <div>
        <h2>{t('yearEnd.auditor.title')}</h2>
        <p className="text-soft">
          {closed
            ? t('yearEnd.closed', { name: closed.closedBy, date: formatDay(closed.closedAt) })
            : t(hasEnded ? 'yearEnd.open' : 'yearEnd.running')}
        </p>
      </div>
      <div className="actions gap-x-6 gap-y-1">
        <ActionButton run={() => download('POST /api/admin/year-end/workbook', { body })}>
          <Download className="size-5" />
          {t('yearEnd.auditor.workbook')}
        </ActionButton>
        <ActionButton look="text" run={() => download('POST /api/admin/year-end/summary', { body })}>
          <Printer className="size-5" />
          {t('yearEnd.auditor.summary')}
        </ActionButton>
        {hasEnded && !closed && (
          <Button look="text" onClick={() => askToClose(books)}>
            <Lock className="size-5" />
            {t('yearEnd.close.action', { year: nameOfFinancialYear(year) })}
          </Button>
        )}
      </div>
    </section>
  );
}

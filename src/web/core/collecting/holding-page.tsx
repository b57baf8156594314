import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import type { HoldingRow } from '../../../shared/core/collecting/contract.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { formatDate } from '../../platform/dates.ts';
import { useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';
import { WhatsAppLink } from '../../platform/ui/contact-links.tsx';
import { Empty, Loaded } from '../../platform/ui/loaded.tsx';
import { Page } from '../../platform/ui/page.tsx';
import { RowActions } from '../../platform/ui/row-parts.tsx';
import { Row, Rows } from '../../platform/ui/rows.tsx';
import { Pager, useTableQuery } from '../../platform/ui/table.tsx';
import { useAccount } from '../accounts/session.ts';
import { dotted } from '../people/words.ts';
import { askHandIn, askUndo } from './hand-in.tsx';
import { describeAmounts, describeHolding } from './holdings-list.tsx';
import { TakenReceiptButton } from './receipts-made.tsx';

function EntryRow({ entry, onUndo }: { entry: HoldingRow; onUndo: (() => void) | undefined }): ReactNode {
  const { kind, payment, bookedOn, note, madeBy, isUndone } = entry;
  const [what, day] = [t(`collecting.held.kinds.${kind}`), formatDate(bookedOn)];
  if (!payment) {
    const undo = kind === 'handedIn' && !isUndone && onUndo && (
      <RowActions of={dotted(what, day)}>
        <Button onClick={onUndo}>{t('collecting.handIn.undo')}</Button>
      </RowActions>
    );
    const by = t('collecting.held.by', { name: madeBy });
    return <Row title={what} lines={[describeAmounts(entry), dotted(day, by), note]} end={undo} />;
  }
  const { id, payerName, method, amountPaise, receiptNumber, whatsAppUrl } = payment;
  return (
    <Row
      title={payerName}
      lines={[dotted(formatRupees(amountPaise), t(`payments.methods.${method}`)), dotted(what, day)]}
      end={
        <RowActions of={dotted(payerName, receiptNumber)}>
          {whatsAppUrl && <WhatsAppLink url={whatsAppUrl}>{t('payments.share.send')}</WhatsAppLink>}
          {receiptNumber && <TakenReceiptButton id={id} receiptNumber={receiptNumber} />}
        </RowActions>
      }
    />
  );
}

export function HoldingPage(): ReactNode {
  const account = useAccount();
  const id = useSearchParams()[0].get('collector') ?? account.id;
  const query = useApi('GET /api/admin/holdings/{id}', {
    params: { id },
    query: { page: useTableQuery().page },
  });
  const isTreasurer = account.permissions.includes('payments.manage');
  const title = query.data?.holding.name ?? t('collecting.held.title');
  return (
    <Page narrow title={title} back="/admin/manage/door" backLabel={t('overview.tiles.door.title')}>
      <Loaded query={query}>
        {({ holding, ...page }) => (
          <>
            <section className="card flex flex-wrap items-center justify-between gap-3">
              <div>
                <h2>{t('collecting.held.title')}</h2>
                <p className="font-semibold text-lg tabular-nums">{describeHolding(holding)}</p>
              </div>
              {isTreasurer && (holding.cashPaise > 0 || holding.chequePaise > 0) && (
                <Button onClick={() => askHandIn(holding)}>{t('collecting.handIn.action')}</Button>
              )}
            </section>
            {page.total === 0 ? (
              <Empty>{t('collecting.held.empty')}</Empty>
            ) : (
              <Rows className="overflow-visible!">
                {page.rows.map((entry) => (
                  <EntryRow
                    key={entry.id}
                    entry={entry}
                    onUndo={isTreasurer ? () => askUndo(holding, entry) : undefined}
                  />
                ))}
              </Rows>
            )}
            {page.pages > 1 && <Pager {...page} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}

import type { ReactNode } from 'react';
import type { ReplyRow } from '../../../shared/community/organising/contract.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { confirmDecision } from '../../core/inbox/confirm-decision.ts';
import { dotted } from '../../core/people/words.ts';
import { api } from '../../platform/api.ts';
import { t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';
import { openDialog } from '../../platform/ui/dialog.tsx';
import { RowActions } from '../../platform/ui/row-parts.tsx';
import { Row } from '../../platform/ui/rows.tsx';
import { describeHeads } from '../events/parts.tsx';
import { SendPassButton } from '../gate/send-pass.tsx';
import { ReplyDialog } from './reply-dialog.tsx';

interface ReplyLineProps {
  eventId: string;
  row: ReplyRow;
  /** A search may have found the household by someone else in it. */
  showsOthers: boolean;
}

function release(eventId: string, replyId: string, name: string, owedPaise: number): void {
  confirmDecision({
    text: t('organising.release.confirm', { name, amount: formatRupees(owedPaise) }),
    run: () =>
      api('POST /api/admin/calendar/events/{id}/release', { params: { id: eventId }, body: { replyId } }),
    done: t('organising.release.done'),
  });
}

function Money({ owedPaise, claimedPaise, paidPaise }: ReplyRow): ReactNode {
  return (
    <span className={owedPaise > 0 ? 'font-semibold text-wait' : ''}>
      {dotted(
        owedPaise > 0 && t('organising.list.owes', { amount: formatRupees(owedPaise) }),
        claimedPaise > 0 && t('organising.list.claims', { amount: formatRupees(claimedPaise) }),
        paidPaise > 0 && t('eventFees.paid', { amount: formatRupees(paidPaise) }),
      )}
    </span>
  );
}

export function ReplyLine({ eventId, row, showsOthers }: ReplyLineProps): ReactNode {
  const { replyId, personId, others, status, arrived } = row;
  const name = row.name ?? t('gate.nameErased');
  const reply = (): void => openDialog(<ReplyDialog eventId={eventId} row={row} />);
  const isGoing = status === 'going';
  const actions = replyId ? (
    <RowActions of={name}>
      {(personId || isGoing) && (
        <>
          {personId && <Button onClick={reply}>{t('organising.reply.change')}</Button>}
          {isGoing && <SendPassButton replyId={replyId} name={name} />}
          {row.mayRelease && (
            <Button look="danger" onClick={() => release(eventId, replyId, name, row.owedPaise)}>
              {t('organising.release.action')}
            </Button>
          )}
        </>
      )}
    </RowActions>
  ) : (
    personId && (
      <Button look="secondary" aria-label={t('organising.reply.title', { name })} onClick={reply}>
        {t('organising.reply.add')}
      </Button>
    )
  );
  return (
    <Row
      title={name}
      lines={[
        showsOthers &&
          dotted(others.length > 0 && t('organising.list.with', { names: others.join(', ') }), row.area),
        dotted(
          !isGoing && t(`organising.filters.${status}`),
          describeHeads(row),
          arrived > 0 && t('organising.list.arrived', { count: arrived }),
        ),
        row.owedPaise + row.claimedPaise + row.paidPaise > 0 && <Money {...row} />,
      ]}
      end={actions}
    />
  );
}

import { type ReactNode, useState } from 'react';
import type { MembersEvent, OwnReply } from '../../../shared/community/events/contract.ts';
import { type Heads, headsOf } from '../../../shared/community/events/replies.ts';
import { api, isRefusal } from '../../platform/api.ts';
import { formatDay, formatInstant } from '../../platform/dates.ts';
import { refresh } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';
import { askToConfirm } from '../../platform/ui/confirm.tsx';
import { Note } from '../../platform/ui/status.tsx';
import { describeFees, describeHeads } from './parts.tsx';
import { ReplyForm } from './reply-form.tsx';

function Standing({
  reply,
  isComing,
  hasFees,
}: {
  reply: OwnReply;
  isComing: boolean;
  hasFees: boolean;
}): ReactNode {
  const { status, place, answeredBy, isByCommittee, answeredAt } = reply;
  const heads = describeHeads(reply);
  const name = isByCommittee ? t('events.reply.committee') : answeredBy;
  return (
    <div role="status" className="stack gap-2">
      {status === 'notComing' && <Note>{t('events.reply.isNotComing')}</Note>}
      {status !== 'notComing' && !isComing && <p>{heads}</p>}
      {status === 'going' && isComing && <Note tone="good">{t('events.reply.isGoing', { heads })}</Note>}
      {status === 'waiting' && (
        <Note tone="wait">
          {isComing ? t('events.reply.isWaiting', { heads, place: place ?? 1 }) : t('events.waiting')}
          {isComing && hasFees && ` ${t('events.reply.nothingToPay')}`}
        </Note>
      )}
      {name && (
        <p className="text-soft">{t('events.reply.answeredBy', { name, date: formatDay(answeredAt) })}</p>
      )}
    </div>
  );
}

export function ReplyCard({ event }: { event: MembersEvent }): ReactNode {
  const { id, reply, state, seatsLeft, repliesCloseAt } = event;
  const [isEditing, setEditing] = useState(false);
  const isComing = state === 'open' || state === 'closed';
  const mayChange = state === 'open' || (isComing && !!reply && reply.status !== 'notComing');

  async function send(heads: Heads): Promise<void> {
    const losesPlace =
      headsOf(heads) === 0 && !!reply && headsOf(reply) > 0 && (seatsLeft !== null || state === 'closed');
    if (losesPlace && !(await askToConfirm(t('events.reply.confirmNo'), { reversible: true }))) return;
    // The form, with any error, stays when somebody else's reply arrives.
    setEditing(true);
    try {
      await api('PUT /api/calendar/events/{id}/reply', {
        params: { id },
        body: { ...heads, version: reply?.version ?? '' },
      });
    } catch (error) {
      if (isRefusal(error)) await refresh('ownReply');
      throw error;
    }
    await refresh('ownReply');
    setEditing(false);
  }

  if (!reply && !isComing) return null;
  return (
    <section className="card stack gap-3">
      <div className="flex flex-wrap items-baseline justify-between gap-x-3">
        <h2>{t(reply ? 'events.reply.title' : 'events.reply.ask')}</h2>
        {isComing && seatsLeft !== null && (
          <p className="text-soft">{t('events.seatsLeft', { count: seatsLeft })}</p>
        )}
      </div>
      {reply ? (
        <Standing reply={reply} isComing={isComing} hasFees={!!describeFees(event)} />
      ) : (
        mayChange && <p className="text-soft">{t('events.reply.one')}</p>
      )}
      {mayChange &&
        (isEditing || !reply ? (
          <ReplyForm event={event} send={send} onCancel={() => setEditing(false)} />
        ) : (
          <Button look="text" className="self-start" onClick={() => setEditing(true)}>
            {t('events.reply.change')}
          </Button>
        ))}
      {state === 'closed' && <p className="text-soft">{t('errors.eventRepliesClosed')}</p>}
      {state === 'open' && repliesCloseAt && (
        <p className="text-soft">{t('events.closesAt', { time: formatInstant(repliesCloseAt) })}</p>
      )}
    </section>
  );
}

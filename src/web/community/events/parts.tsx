import { Clock, MapPin, Ticket } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import type { MembersEvent, PublicEvent } from '../../../shared/community/events/contract.ts';
import { type Fees, type Heads, headKinds, headsOf } from '../../../shared/community/events/replies.ts';
import { localTimeOf, spokenSpan } from '../../../shared/community/events/times.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { useSession } from '../../core/accounts/session.ts';
import { formatClockTime, formatDay, monthName } from '../../platform/dates.ts';
import type { Address } from '../../platform/navigation.ts';
import { language, locale, t } from '../../platform/translate.ts';
import { Row } from '../../platform/ui/rows.tsx';
import { Badge, Note } from '../../platform/ui/status.tsx';

export function useEventId(): string {
  return useSearchParams()[0].get('id') ?? '';
}

/** Anyone else is shown what visitors are. */
export function useIsMember(): boolean {
  const account = useSession()?.account;
  return account?.status === 'member' && !account.mustAgree;
}

export function describeFees({ adultFeePaise, childFeePaise, guestFeePaise }: Fees): string {
  if (adultFeePaise + childFeePaise + guestFeePaise === 0) return '';
  const word = (paise: number): string => (paise > 0 ? formatRupees(paise) : t('events.free'));
  return t('events.fees', {
    adult: word(adultFeePaise),
    child: word(childFeePaise),
    guest: word(guestFeePaise),
  });
}

export function describeHeads(reply: Heads): string {
  return headKinds
    .filter((name) => reply[name] > 0)
    .map((name) => t(`events.heads.${name}`, { count: reply[name] }))
    .join(', ');
}

interface EventRowProps {
  event: PublicEvent;
  to: Address;
  status?: ReactNode;
}

export function EventRow({ event, to, status }: EventRowProps): ReactNode {
  const { title, venue, startsAt, timeZone, state } = event;
  const start = localTimeOf(startsAt, timeZone);
  const weekday = new Date(startsAt).toLocaleString(locale, { weekday: 'long', timeZone });
  const when = state === 'over' ? formatDay(startsAt) : `${weekday}, ${formatClockTime(start.slice(11))}`;
  return (
    <Row
      to={to}
      title={<span className="block text-base">{title}</span>}
      picture={
        <span className="flex w-14 shrink-0 flex-col items-center rounded-control bg-wash py-1.5 text-action leading-tight">
          <span className="font-semibold font-serif text-2xl">{Number(start.slice(8, 10))}</span>
          <span className="text-small">{monthName(Number(start.slice(5, 7)), 'short')}</span>
        </span>
      }
      lines={[
        when,
        <span key="venue" className="line-clamp-1">
          {venue}
        </span>,
        state === 'cancelled' ? (
          <Badge key="cancelled" tone="danger">
            {t('events.cancelled')}
          </Badge>
        ) : (
          status
        ),
      ]}
    />
  );
}

function statusOf({ reply, state, seatsLeft }: MembersEvent): ReactNode {
  if (state === 'over') return null;
  if (reply?.status === 'going')
    return <Badge tone="good">{t('events.going', { count: headsOf(reply) })}</Badge>;
  if (reply?.status === 'waiting') return <Badge tone="wait">{t('events.waiting')}</Badge>;
  if (reply) return <Badge>{t('events.notComing')}</Badge>;
  return seatsLeft === 0 && <Badge>{t('events.full')}</Badge>;
}

export function MembersRow({ event }: { event: MembersEvent }): ReactNode {
  return <EventRow event={event} to={`/event?id=${event.id}`} status={statusOf(event)} />;
}

export interface DescribedEvent {
  event: PublicEvent;
  /** For a feature that runs the event and has its own words for the fees. */
  fees?: string;
}

export function EventFacts({ event, fees = describeFees(event) }: DescribedEvent): ReactNode {
  const facts = [
    { Icon: Clock, text: spokenSpan(event, language, event.timeZone) },
    { Icon: MapPin, text: event.venue },
    { Icon: Ticket, text: fees },
  ].filter(({ text }) => text);
  return (
    <>
      {event.state === 'cancelled' && (
        <Note tone="danger">{t('events.cancelledBecause', { reason: event.cancelReason ?? '' })}</Note>
      )}
      {event.state === 'over' && <Note>{t('errors.eventIsOver')}</Note>}
      <ul className="stack gap-2 font-medium">
        {facts.map(({ Icon, text }, place) => (
          <li key={place} className="flex gap-3">
            <Icon className="mt-1 size-5 shrink-0 text-action" />
            <span className="min-w-0">{text}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

import type { ReactNode } from 'react';
import type { Candidate, Entry, Meet, MeetCounts } from '../../../shared/matrimony/meet/contract.ts';
import { consents } from '../../../shared/matrimony/meet/entries.ts';
import { serialText } from '../../../shared/matrimony/meet/serials.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { EventFacts } from '../../community/events/parts.tsx';
import { formatDate } from '../../platform/dates.ts';
import { t } from '../../platform/translate.ts';
import { Avatar } from '../../platform/ui/avatar.tsx';
import { Badge } from '../../platform/ui/status.tsx';

export function isGoingAhead({ state }: Meet): boolean {
  return state !== 'over' && state !== 'cancelled';
}

/** Null after a withdrawal too. */
export function standingEntry({ entry }: Candidate): Entry | null {
  return entry?.state === 'withdrawn' ? null : entry;
}

export function totalOf({ Female, Male }: MeetCounts['registered']): number {
  return Female + Male;
}

export function describeArrivals({ arrived, registered }: MeetCounts): string {
  return t('meet.desk.count', { arrived: totalOf(arrived), total: totalOf(registered) });
}

export function describeMeetFees({ adultFeePaise, guestFeePaise }: Meet): string {
  if (adultFeePaise + guestFeePaise === 0) return '';
  const word = (paise: number): string => (paise > 0 ? formatRupees(paise) : t('meet.free'));
  return t('meet.fees', { candidate: word(adultFeePaise), companion: word(guestFeePaise) });
}

export function MeetFacts({ meet }: { meet: Meet }): ReactNode {
  const { bookletClosesOn } = meet;
  return (
    <>
      <EventFacts event={meet} fees={describeMeetFees(meet)} />
      {bookletClosesOn && isGoingAhead(meet) && (
        <p className="text-soft">{t('meet.bookletDay', { date: formatDate(bookletClosesOn) })}</p>
      )}
    </>
  );
}

export function StateBadge({ entry: { state, arrivedAt } }: { entry: Entry }): ReactNode {
  if (state !== 'registered')
    return <Badge tone={state === 'withdrawn' ? 'plain' : 'wait'}>{t(`meet.states.${state}`)}</Badge>;
  return <Badge tone="good">{t(arrivedAt ? 'meet.filters.arrived' : 'meet.states.registered')}</Badge>;
}

/** The face, the state and the serial number, large enough to be read across a desk. */
export function CandidateHead({
  candidate,
  children,
}: {
  candidate: Candidate;
  children: ReactNode;
}): ReactNode {
  const { name, photo, entry } = candidate;
  return (
    <div className="flex items-center gap-3">
      <Avatar name={name} photo={photo} />
      <div className="min-w-0 grow">
        {children}
        {entry && <StateBadge entry={entry} />}
      </div>
      {entry?.serial && entry.state !== 'withdrawn' && (
        <p className="shrink-0 rounded-control bg-wash px-3 py-1 text-center text-action">
          <span className="block text-small">{t('meet.serialShort')}</span>
          <span className="block font-bold text-3xl tabular-nums">{serialText(entry.serial)}</span>
        </p>
      )}
    </div>
  );
}

export function EntryFacts({ entry }: { entry: Entry }): ReactNode {
  const facts = [
    [t('meet.companions'), entry.companions],
    ...consents.map((part) => [t(`meet.filters.${part}`), t(entry[part] ? 'meet.yes' : 'meet.no')]),
  ];
  return (
    <dl className="divide-y divide-line border-line border-y">
      {facts.map(([label, value]) => (
        <div key={label} className="flex justify-between gap-3 py-1.5">
          <dt className="text-soft">{label}</dt>
          <dd className="font-semibold">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

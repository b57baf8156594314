import type { ReactNode } from 'react';
import type { Candidate, Entry } from '../../../shared/matrimony/meet/contract.ts';
import { consents } from '../../../shared/matrimony/meet/entries.ts';
import { serialText } from '../../../shared/matrimony/meet/serials.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { api } from '../../platform/api.ts';
import { refresh } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { ActionButton } from '../../platform/ui/action-button.tsx';
import { Avatar } from '../../platform/ui/avatar.tsx';
import { Row } from '../../platform/ui/rows.tsx';
import { StateBadge } from './parts.tsx';

/** One button for both acts, so that the keyboard's focus stays on it. */
export function ArrivalButton({ name, entry: { id, arrivedAt } }: { name: string; entry: Entry }): ReactNode {
  async function run(): Promise<void> {
    await api('PUT /api/admin/meet-entries/{id}/arrival', {
      params: { id },
      body: { isArrived: !arrivedAt },
    });
    await refresh('meetEntries');
  }
  const label = t(arrivedAt ? 'common.undo' : 'meet.desk.arrive');
  return (
    <ActionButton look={arrivedAt ? 'text' : 'secondary'} aria-label={`${label}: ${name}`} run={run}>
      {label}
    </ActionButton>
  );
}

function describeConsents(entry: Entry): string {
  const given = consents.filter((part) => entry[part]).map((part) => t(`meet.filters.${part}`));
  return given.join(' · ') || t('meet.entries.noConsent');
}

interface EntryRowProps {
  meetId: string;
  candidate: Candidate & { owedPaise?: number };
  isAtDesk?: boolean;
}

export function EntryRow({ meetId, candidate, isAtDesk }: EntryRowProps): ReactNode {
  const { profileId, name, photo, location, entry, owedPaise } = candidate;
  const isRegistered = entry?.state === 'registered';
  return (
    <Row
      to={`/admin/manage/meet/entry?id=${meetId}&profile=${profileId}`}
      state={{ isAtDesk }}
      picture={<Avatar name={name} photo={photo} />}
      title={
        <>
          {entry?.serial && (
            <span className="font-sans text-action tabular-nums">{serialText(entry.serial)} </span>
          )}
          {name}
        </>
      }
      lines={[
        [location, entry?.isLate && t('meet.filters.late')].filter(Boolean).join(' · '),
        isRegistered && describeConsents(entry),
        !!owedPaise && (
          <span key="owed" className="font-semibold text-wait">
            {t('meet.desk.owes', { amount: formatRupees(owedPaise) })}
          </span>
        ),
      ]}
      end={
        entry &&
        (!isRegistered || isAtDesk) && (
          <>
            {(!isRegistered || entry.arrivedAt) && <StateBadge entry={entry} />}
            {isRegistered && <ArrivalButton name={name} entry={entry} />}
          </>
        )
      }
    />
  );
}

import type { ReactNode } from 'react';
import type { Candidate, Entry } from '../../../shared/matrimony/meet/contract.ts';
import { serialText } from '../../../shared/matrimony/meet/serials.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { dotted } from '../../core/people/words.ts';
import { api } from '../../platform/api.ts';
import { outlastDoubleTap } from '../../platform/double-tap.ts';
import { refresh } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { ActionButton } from '../../platform/ui/action-button.tsx';
import { Avatar } from '../../platform/ui/avatar.tsx';
import { Row } from '../../platform/ui/rows.tsx';
import { StateBadge } from './parts.tsx';

interface ArrivalProps {
  name: string;
  entry: Entry;
  /** Where nothing beside the button says what it would undo. */
  undoLabel?: string;
}

/** One button for both acts, so that the keyboard's focus stays on it. */
export function ArrivalButton({ name, entry: { id, arrivedAt }, undoLabel }: ArrivalProps): ReactNode {
  async function run(): Promise<void> {
    await api('PUT /api/admin/meet-entries/{id}/arrival', {
      params: { id },
      body: { isArrived: !arrivedAt },
    });
    await refresh('meetEntries');
  }
  const label = arrivedAt ? (undoLabel ?? t('common.undo')) : t('meet.desk.arrive');
  return (
    <ActionButton
      look={arrivedAt ? 'text' : 'secondary'}
      aria-label={`${label}: ${name}`}
      run={() => outlastDoubleTap(run())}
    >
      {label}
    </ActionButton>
  );
}

/** Most agree to everything, so a row says only what is missing. The desk need not know of the booklet. */
function describeMissing({ booklet, bookletPhoto, stage, screenPhoto }: Entry, isAtDesk?: boolean): string {
  return dotted(
    !stage && t('meet.entries.without.stage'),
    stage && !screenPhoto && t('meet.entries.without.screenPhoto'),
    !isAtDesk && !booklet && t('meet.entries.without.booklet'),
    !isAtDesk && booklet && !bookletPhoto && t('meet.entries.without.bookletPhoto'),
  );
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
        <>
          {dotted(location, entry?.isLate && t('meet.filters.late'))}
          {!!owedPaise && (
            <>
              {' · '}
              <span className="inline-block font-semibold text-wait">
                {t('meet.desk.owes', { amount: formatRupees(owedPaise) })}
              </span>
            </>
          )}
        </>,
        isRegistered && describeMissing(entry, isAtDesk),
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

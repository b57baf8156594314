import type { ReactNode } from 'react';
import type { OwnProfile } from '../../../shared/matrimony/profiles/own-profile.ts';
import type { Availability } from '../../../shared/matrimony/profiles/stages.ts';
import { api } from '../../platform/api.ts';
import { formatDay } from '../../platform/dates.ts';
import { refreshAll } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { ActionButton } from '../../platform/ui/action-button.tsx';
import { Note } from '../../platform/ui/status.tsx';
import { toast } from '../../platform/ui/toast.tsx';

export async function setAvailability(
  id: string,
  availability: Availability,
  partnerNumber = '',
): Promise<void> {
  const body = { availability, partnerNumber: partnerNumber.trim() || undefined };
  await api('PUT /api/profiles/{id}/availability', { params: { id }, body });
  toast(t('common.saved'));
  await refreshAll();
}

export function ResumeButton({ id }: { id: string }): ReactNode {
  return <ActionButton run={() => setAvailability(id, 'open')}>{t('families.actions.open')}</ActionButton>;
}

export function StillLooking({ id, pausesAt }: OwnProfile): ReactNode {
  if (!pausesAt) return null;
  return (
    <Note tone="wait">
      <p className="mb-2">{t('families.stillLooking', { date: formatDay(pausesAt) })}</p>
      <ActionButton run={() => setAvailability(id, 'open')}>{t('families.confirmLooking')}</ActionButton>
    </Note>
  );
}

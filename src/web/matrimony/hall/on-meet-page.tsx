import type { ReactNode } from 'react';
import { t } from '../../platform/translate.ts';
import type { MeetProps } from '../meet/slots.ts';
import { HallLink } from './hall-link.tsx';
import { useOwnMeet } from './own-meet.ts';

export function InTheHall({ meet: { id } }: MeetProps): ReactNode {
  const own = useOwnMeet();
  if (own?.id !== id) return null;
  return (
    <HallLink
      id={id}
      title={t(own.isOn ? 'hall.link.follow' : 'hall.link.find')}
      line={t('hall.link.line')}
    />
  );
}

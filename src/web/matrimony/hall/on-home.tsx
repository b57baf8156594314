import type { ReactNode } from 'react';
import { t } from '../../platform/translate.ts';
import { HallLink } from './hall-link.tsx';
import { useOwnMeet } from './own-meet.ts';

/** On the day, it comes before everything. */
export const order = -100;

export function News(): ReactNode {
  const meet = useOwnMeet();
  return meet?.isOn && <HallLink id={meet.id} title={t('hall.link.follow')} line={meet.title} />;
}

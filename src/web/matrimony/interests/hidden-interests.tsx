import type { ReactNode } from 'react';
import type { HiddenInterest } from '../../../shared/matrimony/interests/contract.ts';
import { t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';
import { useActingProfile } from '../profile-options/acting-profile.ts';
import { wordNumber } from '../profiles/profile-parts.tsx';
import { SafetyButtons } from '../safety/safety-buttons.tsx';
import { confirmClosing } from './interest-state.tsx';

/** Open interests with profiles that cannot be opened, and would come back with them. */
export function HiddenInterests({ interests }: { interests: HiddenInterest[] }): ReactNode {
  const { as } = useActingProfile();
  if (interests.length === 0) return null;
  return (
    <ul className="grid items-start gap-3 md:grid-cols-2 md:gap-5">
      {interests.map(({ id, profileId, number, actions }) => (
        <li key={id} className="card flex flex-col gap-2">
          <h2 className="text-lg">{wordNumber(number)}</h2>
          <p className="text-soft">{t('interests.outOfSight')}</p>
          {actions.map((action) => (
            <Button
              key={action}
              look="secondary"
              className="self-start"
              onClick={() => confirmClosing(id, action, wordNumber(number), as)}
            >
              {t(`interests.actions.${action}`)}
            </Button>
          ))}
          <SafetyButtons id={profileId} number={number} name={wordNumber(number)} />
        </li>
      ))}
    </ul>
  );
}

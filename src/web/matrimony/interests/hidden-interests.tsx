import type { ReactNode } from 'react';
import type { HiddenInterest } from '../../../shared/matrimony/interests/contract.ts';
import { t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';
import { useActingProfile } from '../profile-options/acting-profile.ts';
import { formatProfileNumber } from '../profiles/profile-parts.tsx';
import { SafetyButtons } from '../safety/safety-buttons.tsx';
import { confirmClosing } from './interest-state.tsx';

/** Open interests with profiles that are hidden now. They return to the lists if the profile does. */
export function HiddenInterests({ interests }: { interests: HiddenInterest[] }): ReactNode {
  const { as } = useActingProfile();
  if (interests.length === 0) return null;
  return (
    <ul className="grid items-start gap-3 md:grid-cols-2 md:gap-5">
      {interests.map(({ id, profileId, number, actions }) => (
        <li key={id} className="card flex flex-col gap-2">
          <h2 className="text-lg">{formatProfileNumber(number)}</h2>
          <p className="text-soft">{t('interests.outOfSight')}</p>
          {actions.map((action) => (
            <Button
              key={action}
              look="secondary"
              className="self-start"
              onClick={() => confirmClosing(id, action, formatProfileNumber(number), as)}
            >
              {t(`interests.actions.${action}`)}
            </Button>
          ))}
          <SafetyButtons id={profileId} number={number} name={formatProfileNumber(number)} />
        </li>
      ))}
    </ul>
  );
}

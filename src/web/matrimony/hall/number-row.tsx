import type { ReactNode } from 'react';
import type { Numbered } from '../../../shared/matrimony/hall/contract.ts';
import { serialText } from '../../../shared/matrimony/meet/serials.ts';
import { t } from '../../platform/translate.ts';
import { Row } from '../../platform/ui/rows.tsx';
import { useActingProfile } from '../profile-options/acting-profile.ts';
import { NotShown } from './not-shown.tsx';
import { hallPath } from './own-meet.ts';

export function Serial({ serial, className = '' }: { serial: number; className?: string }): ReactNode {
  return (
    <span
      className={`inline-block min-w-14 shrink-0 rounded-control px-2 py-0.5 text-center font-bold font-sans tabular-nums ${className}`}
    >
      {serialText(serial)}
    </span>
  );
}

/** It opens the number's card, which stays while the stage moves on. */
export function NumberRow({ meetId, serial, profile }: Numbered & { meetId: string }): ReactNode {
  const { as } = useActingProfile();
  if (!profile) {
    return (
      <li className="flex items-center gap-3 px-4 py-2 text-small text-soft leading-snug">
        <Serial serial={serial} className="bg-wash text-lg" />
        <NotShown serial={serial} />
      </li>
    );
  }
  return (
    <Row
      to={hallPath(meetId, as, serial)}
      picture={<Serial serial={serial} className="bg-action text-lg text-on-action" />}
      title={profile.name}
      lines={[[t('profiles.sheet.age', { age: profile.age }), profile.location].join(' · ')]}
    />
  );
}

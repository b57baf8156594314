import { type ReactNode, useEffect, useState } from 'react';
import { useSearchParams } from 'react-router';
import type { HallCard, Numbered } from '../../../shared/matrimony/hall/contract.ts';
import { seriesOf } from '../../../shared/matrimony/meet/serials.ts';
import { Link } from '../../platform/navigation.ts';
import { t } from '../../platform/translate.ts';
import { ButtonLink } from '../../platform/ui/button.tsx';
import { CardFacts, CardMarks } from '../browsing/profile-card.tsx';
import { useActingProfile } from '../profile-options/acting-profile.ts';
import { useLookingProfiles } from '../profile-options/waiting.ts';
import { useProfilePath, WithheldPhoto } from '../profiles/profile-parts.tsx';
import { HallActions, maySendTo } from './hall-actions.tsx';
import { NotShown } from './not-shown.tsx';
import { Serial } from './number-row.tsx';
import { hallPath } from './own-meet.ts';

/** A finger that was on its way to the last candidate's button must not act on the next. */
const SETTLING = 1000;

export function useHasWaited(milliseconds: number): boolean {
  const [hasWaited, setWaited] = useState(milliseconds === 0);
  useEffect(() => {
    const timer = setTimeout(setWaited, milliseconds, true);
    return () => clearTimeout(timer);
  }, [milliseconds]);
  return hasWaited;
}

function Candidate({ card, isOnStage }: { card: HallCard; isOnStage: boolean }): ReactNode {
  const own = useActingProfile().profile;
  const hasSettled = useHasWaited(isOnStage ? SETTLING : 0);
  return (
    <>
      <div className="flex flex-wrap items-start gap-3 sm:gap-4">
        <div className="aspect-4/5 w-[116px] shrink-0 overflow-hidden rounded-control bg-wash sm:w-[168px]">
          {card.photo ? (
            <img src={card.photo} alt="" width={480} height={600} className="w-full" />
          ) : (
            <WithheldPhoto className="h-full text-small leading-snug">
              {t('profiles.sheet.photoPrivate')}
            </WithheldPhoto>
          )}
        </div>
        <div className="min-w-0 grow basis-[8rem]">
          <h3 className="font-serif text-lg">
            <Link to={useProfilePath(card.id)} className="link -my-2 block min-h-11 py-2">
              {card.name}
            </Link>
          </h3>
          <CardFacts {...card} />
        </div>
      </div>
      {/* The hall knows a candidate by the meet's number alone. */}
      <CardMarks {...card} hidesNumber />
      <HallActions card={card} disabled={!hasSettled} />
      {maySendTo(card) && (
        <p className="text-small text-soft leading-snug">{t('hall.shares', { name: own?.name ?? '' })}</p>
      )}
    </>
  );
}

/** A parent who looks for a daughter would otherwise see nothing of the women, whom their son may meet. */
function LookForSibling({ serial }: { serial: number }): ReactNode {
  const [params] = useSearchParams();
  const own = useActingProfile().profile;
  const siblings = useLookingProfiles().filter(
    ({ gender }) => gender !== own?.gender && gender !== seriesOf(serial),
  );
  return siblings.map(({ id, name }) => (
    <ButtonLink
      key={id}
      look="secondary"
      to={hallPath(params.get('id') ?? '', id, params.get('number') ?? '')}
    >
      {t('hall.lookFor', { name: name ?? '' })}
    </ButtonLink>
  ));
}

interface NumberCardProps extends Numbered {
  heading: string;
  isOnStage?: boolean;
}

export function NumberCard({ serial, profile, heading, isOnStage = false }: NumberCardProps): ReactNode {
  return (
    <section
      aria-label={heading}
      className={`flex flex-col gap-2 rounded-card border bg-paper p-3 sm:p-4 ${isOnStage ? 'border-marigold' : 'border-line'}`}
    >
      <h2 aria-live="polite" aria-atomic="true" className="flex items-center justify-between gap-3 text-lg">
        {heading} <Serial serial={serial} className="bg-action px-3 text-2xl text-on-action" />
      </h2>
      {profile ? (
        <Candidate key={profile.id} card={profile} isOnStage={isOnStage} />
      ) : (
        <div className="flex flex-col items-center gap-2 py-3">
          <p className="text-soft">
            <NotShown serial={serial} />
          </p>
          <LookForSibling serial={serial} />
        </div>
      )}
    </section>
  );
}

import { type ReactNode, useId } from 'react';
import type { Card } from '../../../shared/matrimony/browsing/contract.ts';
import { Link } from '../../platform/navigation.ts';
import { t } from '../../platform/translate.ts';
import { ButtonLink } from '../../platform/ui/button.tsx';
import { LazyImage } from '../../platform/ui/lazy-image.tsx';
import { Badge, type Tone } from '../../platform/ui/status.tsx';
import { choiceLabel, formatHeight, formatJob } from '../profiles/choices.ts';
import type { ListPlace } from '../profiles/list-place.ts';
import {
  CheckBadges,
  formatProfileNumber,
  GotraFlag,
  useProfilePath,
  WithheldPhoto,
} from '../profiles/profile-parts.tsx';
import { NotForUsButton } from './not-for-us-button.tsx';
import { PrivateNote } from './private-note.tsx';
import { ShortlistButton } from './shortlist-button.tsx';

/** These are on the first screen of a phone, so their photos do not wait. */
const EAGER_CARDS = 2;

const tones: Record<string, Tone> = { pending: 'wait', accepted: 'good' };

export function CardFacts({ age, heightInches, job, education, educationLevel, location }: Card): ReactNode {
  return (
    <div className="mt-0.5 flex flex-col gap-1 leading-snug">
      <p>
        <span className="inline-block">{`${t('profiles.sheet.age', { age })},`}</span>{' '}
        <span className="inline-block">{formatHeight(heightInches)}</span>
      </p>
      <p className="line-clamp-2">{formatJob(job)}</p>
      <p className="line-clamp-2 text-soft empty:hidden">
        {education || (educationLevel && choiceLabel(educationLevel))}
      </p>
      <p className="line-clamp-2 text-soft">{location}</p>
    </div>
  );
}

export function CardMarks({ hidesNumber, ...card }: Card & { hidesNumber?: boolean }): ReactNode {
  const { interest, fit } = card;
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-0.5 text-small">
      {interest && (
        <p className="mb-0.5 w-full">
          <Badge tone={tones[interest.status]}>{t(`browsing.interest.${interest.status}`, interest)}</Badge>
        </p>
      )}
      {!hidesNumber && <p className="text-soft">{formatProfileNumber(card.number)}</p>}
      <CheckBadges {...card} />
      <GotraFlag {...card} />
      {fit && fit.yours + fit.theirs > 0 && (
        <p className="flex w-full flex-wrap gap-x-3">
          {fit.yours > 0 && <span>{t('matching.fit.yours', { met: fit.yoursMet, count: fit.yours })}</span>}
          {fit.theirs > 0 && (
            <span className="text-soft">
              {t('matching.fit.theirsOf', { met: fit.theirsMet, count: fit.theirs })}
            </span>
          )}
        </p>
      )}
    </div>
  );
}

/** A phone has no room for the icons. The spinner takes the word's place in that room. */
const ACTION =
  'grow gap-1.5! rounded-none! border-0! px-1.5! text-small -outline-offset-3 max-sm:[&>svg:not([class*=spin])]:hidden max-sm:[&>svg]:absolute';

export function ProfileCard({ card, place }: { card: Card; place: ListPlace }): ReactNode {
  const { id, name, note, interest } = card;
  const nameId = useId();
  const link = { to: useProfilePath(id), state: { place } };
  const action = { look: 'icon', className: ACTION, 'aria-describedby': nameId } as const;
  return (
    <article
      aria-labelledby={nameId}
      className="flex flex-col overflow-hidden rounded-card border border-line bg-paper"
    >
      <div className="flex grow flex-col gap-2 p-2.5 sm:p-3">
        <div className="flex flex-wrap items-start gap-x-3 gap-y-2 sm:gap-x-4">
          <div className="relative w-[124px] shrink-0 max-[339px]:w-[104px] sm:w-[140px]">
            <Link
              {...link}
              tabIndex={-1}
              aria-hidden="true"
              className="block aspect-4/5 overflow-hidden rounded-control bg-wash"
            >
              {card.photo ? (
                <LazyImage
                  src={card.photo}
                  isFirst={place.index < EAGER_CARDS}
                  width={480}
                  height={600}
                  className="w-full"
                />
              ) : (
                <WithheldPhoto className="h-full text-small leading-snug">
                  {t('profiles.sheet.photoPrivate')}
                </WithheldPhoto>
              )}
            </Link>
            {card.isNew && (
              <p className="pointer-events-none absolute bottom-0 left-0 rounded-tr-control rounded-bl-control bg-action px-2 font-semibold text-on-action text-small">
                {t('browsing.isNew')}
              </p>
            )}
          </div>
          <div className="min-w-0 grow basis-[8rem]">
            <h2 id={nameId} className="line-clamp-3 text-lg">
              {name}
            </h2>
            <CardFacts {...card} />
          </div>
        </div>
        <CardMarks {...card} />
        {note !== undefined && <PrivateNote {...card} />}
      </div>
      <div className="flex flex-wrap border-line border-t">
        <ButtonLink {...link} {...action}>
          {t('browsing.view')}
        </ButtonLink>
        <ShortlistButton {...{ id, name, note }} {...action} />
        <NotForUsButton
          {...{ id, name, interest }}
          {...action}
          className={`${ACTION} font-normal! text-soft!`}
        />
      </div>
    </article>
  );
}

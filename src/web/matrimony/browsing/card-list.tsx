import { type ReactNode, useId } from 'react';
import type { Card } from '../../../shared/matrimony/browsing/contract.ts';
import type { Sent } from '../../../shared/platform/api.ts';
import { Link } from '../../platform/navigation.ts';
import { usePagedApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { ButtonLink } from '../../platform/ui/button.tsx';
import { LazyImage } from '../../platform/ui/lazy-image.tsx';
import { PagedList } from '../../platform/ui/paged-list.tsx';
import { useActingProfile } from '../profile-options/acting-profile.ts';
import type { ListRoute } from '../profiles/card-cache.ts';
import {
  CheckBadges,
  formatProfileNumber,
  GotraFlag,
  useProfilePath,
  WithheldPhoto,
} from '../profiles/profile-parts.tsx';
import { PrivateNote } from './private-note.tsx';
import { ShortlistButton } from './shortlist-button.tsx';

function FitLine({ yours, yoursMet, theirs, theirsMet }: NonNullable<Card['fit']>): ReactNode {
  return (
    <div className="mt-1 border-line border-t pt-1 text-small empty:hidden">
      {yours > 0 && <p className="font-medium">{t('matching.fit.yours', { met: yoursMet, count: yours })}</p>}
      {theirs > 0 && (
        <p className="text-soft">{t('matching.fit.theirsOf', { met: theirsMet, count: theirs })}</p>
      )}
    </div>
  );
}

function ProfileCard({ card, isFirst }: { card: Card; isFirst: boolean }): ReactNode {
  const nameId = useId();
  const to = useProfilePath(card.id);
  const isShortlisted = card.note !== undefined;
  return (
    <article
      aria-labelledby={nameId}
      className="relative flex flex-col overflow-hidden rounded-card border border-line bg-paper"
    >
      <Link to={to} tabIndex={-1} aria-hidden="true" className="block aspect-4/5 bg-wash">
        {card.photo ? (
          <LazyImage src={card.photo} isFirst={isFirst} width={480} height={600} className="w-full" />
        ) : (
          <WithheldPhoto className="h-full">{t('profiles.sheet.photoPrivate')}</WithheldPhoto>
        )}
      </Link>
      <div className="flex grow flex-col gap-2 p-2.5 sm:p-4">
        <div className="grow">
          <h2 id={nameId} className="line-clamp-3 text-lg">
            {card.name}
          </h2>
          {card.isNew && (
            <p className="absolute top-2 left-2 rounded-card bg-action px-2.5 font-semibold text-on-action">
              {t('browsing.isNew')}
            </p>
          )}
          <p>{t('profiles.sheet.age', { age: card.age })}</p>
          <p className="line-clamp-2 text-soft">{card.job}</p>
          <p className="line-clamp-2 text-soft">{card.location}</p>
          <p className="text-small text-soft">{formatProfileNumber(card.number)}</p>
          <CheckBadges {...card} />
          <GotraFlag {...card} />
          {card.fit && <FitLine {...card.fit} />}
        </div>
        {isShortlisted && <PrivateNote {...card} />}
        <ButtonLink to={to} className="px-2!" aria-describedby={nameId}>
          {t('browsing.view')}
        </ButtonLink>
        <ShortlistButton id={card.id} name={card.name} note={card.note} />
      </div>
    </article>
  );
}

interface CardListProps {
  route: ListRoute;
  query?: Sent<ListRoute, 'query'>;
  empty: string;
}

export function CardList({ route, query, empty }: CardListProps): ReactNode {
  const { as } = useActingProfile();
  return (
    <PagedList query={usePagedApi(route, { ...query, as })} empty={empty}>
      {(cards) => (
        <>
          <div className="grid grid-cols-[repeat(auto-fill,minmax(min(100%,8.1rem),1fr))] gap-3 sm:grid-cols-[repeat(auto-fill,minmax(min(100%,12rem),1fr))] sm:gap-5">
            {cards.map((card, index) => (
              <ProfileCard key={card.id} card={card} isFirst={index < 2} />
            ))}
          </div>
          <p role="status" className="text-center text-soft">
            {t('browsing.shown', { count: cards.length })}
          </p>
        </>
      )}
    </PagedList>
  );
}

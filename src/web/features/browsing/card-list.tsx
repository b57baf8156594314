import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { type ReactNode, useId } from 'react';
import { Link } from 'react-router';
import type { Card } from '../../../shared/contract/browsing.ts';
import { MINUTE } from '../../../shared/rules/dates.ts';
import { api } from '../../platform/api.ts';
import { t } from '../../platform/words.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Empty, Loaded } from '../../ui/loaded.tsx';
import { ProblemNote } from '../../ui/problem.tsx';
import { useActingProfile } from '../accounts/session.ts';
import { type ListRoute, ShortlistButton } from './shortlist-button.tsx';

function ProfileCard({ card, isShortlisted }: { card: Card; isShortlisted: boolean }): ReactNode {
  const { as } = useActingProfile();
  const nameId = useId();
  const to = `/matrimony/view/profile?id=${card.id}${as ? `&as=${as}` : ''}`;
  return (
    <article
      aria-labelledby={nameId}
      className="flex flex-col overflow-hidden rounded-card border border-line bg-paper"
    >
      <Link to={to} tabIndex={-1} aria-hidden="true" className="block aspect-4/5 bg-wash">
        {card.photo && (
          <img src={card.photo} alt="" loading="lazy" width={480} height={600} className="w-full" />
        )}
      </Link>
      <div className="flex grow flex-col gap-2 p-2.5 sm:p-4">
        <div className="grow">
          <h2 id={nameId} className="line-clamp-3 text-lg">
            {card.name}
          </h2>
          <p>{t('profiles.sheet.age', { age: card.age })}</p>
          <p className="line-clamp-2 text-soft">{card.job}</p>
          <p className="line-clamp-2 text-soft">{card.location}</p>
        </div>
        <ButtonLink to={to} className="px-2!" aria-describedby={nameId}>
          {t('browsing.view')}
        </ButtonLink>
        <ShortlistButton id={card.id} name={card.name} isShortlisted={isShortlisted} />
      </div>
    </article>
  );
}

export function CardList({
  route,
  q = '',
  empty,
}: {
  route: ListRoute;
  q?: string;
  empty: string;
}): ReactNode {
  const { as } = useActingProfile();
  const query = useInfiniteQuery({
    queryKey: [route, { q, as }],
    queryFn: ({ pageParam }) => api(route, { query: { q, as, cursor: pageParam } }),
    initialPageParam: '',
    getNextPageParam: ({ next }) => next,
    placeholderData: keepPreviousData,
    // Back from a profile finds the list as it was.
    staleTime: MINUTE,
    gcTime: 30 * MINUTE,
  });

  return (
    <Loaded query={query}>
      {({ pages }) => {
        const cards = pages.flatMap(({ items }) => items);
        if (cards.length === 0 && !query.hasNextPage) return <Empty>{empty}</Empty>;
        return (
          <>
            <div className="grid grid-cols-[repeat(auto-fill,minmax(min(100%,8.1rem),1fr))] gap-3 sm:grid-cols-[repeat(auto-fill,minmax(min(100%,12rem),1fr))] sm:gap-5">
              {cards.map((card) => (
                <ProfileCard key={card.id} card={card} isShortlisted={route === 'GET /api/shortlist'} />
              ))}
            </div>
            <p role="status" className="text-center text-soft">
              {t('browsing.shown', { count: cards.length })}
            </p>
            {query.isFetchNextPageError && <ProblemNote error={query.error} />}
            {query.hasNextPage && (
              <Button
                look="secondary"
                className="sm:self-center"
                busy={query.isFetchingNextPage}
                onClick={() => query.fetchNextPage()}
              >
                {t('browsing.more')}
              </Button>
            )}
          </>
        );
      }}
    </Loaded>
  );
}

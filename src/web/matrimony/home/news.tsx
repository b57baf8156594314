import { useQueries } from '@tanstack/react-query';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Card } from '../../../shared/matrimony/browsing/contract.ts';
import type { Output } from '../../platform/api.ts';
import { type Address, Link } from '../../platform/navigation.ts';
import { apiQuery } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Avatar } from '../../platform/ui/avatar.tsx';
import { HomeSection } from '../../platform/ui/home-section.tsx';
import { LazyImage } from '../../platform/ui/lazy-image.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { Row, Rows } from '../../platform/ui/rows.tsx';
import { searchFor } from '../profile-options/acting-profile.ts';
import { useLookingProfiles } from '../profile-options/waiting.ts';
import { formatJob } from '../profiles/choices.ts';
import { WithheldPhoto } from '../profiles/profile-parts.tsx';

/** One profile's news. `as` and `child` name that profile when the account has several. */
type ChildNews = Output<'GET /api/profile-news'> & { as: string | undefined; child: string | undefined };

function pathTo({ id }: Card, as: string | undefined): Address {
  return `/matrimony/view/profile?id=${id}${as ? `&as=${as}` : ''}`;
}

export function PersonRow({ card, news }: { card: Card; news: Pick<ChildNews, 'as' | 'child'> }): ReactNode {
  return (
    <Row
      to={pathTo(card, news.as)}
      picture={<Avatar name={card.name} photo={card.photo} />}
      title={card.name}
      lines={[
        <p key="facts" className="text-small">
          {[t('profiles.sheet.age', { age: card.age }), card.location].join(' · ')}
          <span className="max-sm:hidden">{['', formatJob(card.job)].join(' · ')}</span>
        </p>,
        news.child && <p className="font-medium text-action text-small">{news.child}</p>,
      ]}
    />
  );
}

export function SeeAll({ to, children }: { to: Address; children: ReactNode }): ReactNode {
  return (
    <Link
      to={to}
      className="flex min-h-12 items-center justify-between gap-2 px-4 font-semibold text-action -outline-offset-3 hover:bg-ground"
    >
      {children}
      <ChevronRight className="size-5 shrink-0" />
    </Link>
  );
}

function Interests({ all }: { all: ChildNews[] }): ReactNode {
  if (all.every(({ waiting }) => waiting.length === 0)) return null;
  return (
    <HomeSection title={t('matrimonyHome.news.waiting')}>
      <Rows>
        {all.map((news) => [
          news.waiting.map((card) => <PersonRow key={card.id} card={card} news={news} />),
          news.waitingCount > news.waiting.length && (
            <li key="all">
              <SeeAll to={`/matrimony/interests${searchFor(news.as)}`}>
                {t('matrimonyHome.news.allWaiting', { count: news.waitingCount })}
              </SeeAll>
            </li>
          ),
        ])}
      </Rows>
    </HomeSection>
  );
}

function Accepted({ all }: { all: ChildNews[] }): ReactNode {
  if (all.every(({ accepted }) => accepted.length === 0)) return null;
  return (
    <HomeSection title={t('matrimonyHome.news.accepted')}>
      <Rows>
        {all.map((news) => news.accepted.map((card) => <PersonRow key={card.id} card={card} news={news} />))}
      </Rows>
    </HomeSection>
  );
}

function Newest({ newest, newCount, as, child }: ChildNews): ReactNode {
  if (newest.length === 0) return null;
  return (
    <HomeSection title={t('matrimonyHome.news.newest', { count: newCount })} aside={child}>
      <div className="overflow-hidden rounded-card border border-line bg-paper">
        <ul className="grid grid-cols-3 gap-2.5 border-line border-b p-3 sm:grid-cols-4">
          {newest.map((card) => (
            <li key={card.id} className="max-sm:nth-4:hidden">
              <Link
                to={pathTo(card, as)}
                className="block rounded-control text-center text-small leading-snug"
              >
                <div className="relative mb-1.5 aspect-4/5 overflow-hidden rounded-control bg-wash">
                  {card.photo ? (
                    <LazyImage src={card.photo} className="size-full object-cover" />
                  ) : (
                    <WithheldPhoto className="h-full" />
                  )}
                  {card.isNew && (
                    <span className="absolute bottom-1 left-1 rounded-full bg-marigold px-2 font-semibold text-[0.8rem] text-on-marigold">
                      {t('matrimonyHome.news.new')}
                    </span>
                  )}
                </div>
                <p className="line-clamp-2 font-semibold font-serif">{card.name}</p>
                <p className="text-soft">{t('profiles.sheet.age', { age: card.age })}</p>
              </Link>
            </li>
          ))}
        </ul>
        <SeeAll to={`/matrimony?sort=newest${as ? `&as=${as}` : ''}`}>
          {t('matrimonyHome.news.allNewest')}
        </SeeAll>
      </div>
    </HomeSection>
  );
}

/** For every profile that is looking: who waits for an answer, who has accepted, and who has joined. */
export function ProfileNews(): ReactNode {
  const profiles = useLookingProfiles();
  const queries = useQueries({
    queries: profiles.map(({ as }) => apiQuery('GET /api/profile-news', { query: { as } })),
  });
  const all = profiles.flatMap(({ as, name }, index): ChildNews[] => {
    const news = queries[index]?.data;
    const child = as && t('matrimonyHome.news.for', { name: name ?? '' });
    return news ? [{ ...news, as, child }] : [];
  });
  const missing = queries.find(({ data }) => !data);
  return (
    <>
      <Interests all={all} />
      <Accepted all={all} />
      {all.map((news) => (
        <Newest key={news.as ?? ''} {...news} />
      ))}
      {missing && (
        // What follows waits below the screen, so that it does not move from under a finger when the news comes.
        <div className={missing.error ? '' : 'max-lg:min-h-screen'}>
          <Loaded query={missing}>{() => null}</Loaded>
        </div>
      )}
    </>
  );
}

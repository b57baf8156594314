import { type ComponentType, type ReactNode, useState } from 'react';
import type { Card } from '../../../shared/matrimony/browsing/contract.ts';
import type { AdditionsTo } from '../../platform/feature.ts';
import { usePagedApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Added } from '../../platform/ui/added.tsx';
import { ButtonLink } from '../../platform/ui/button.tsx';
import { More } from '../../platform/ui/more.tsx';
import { Page, PageHeading } from '../../platform/ui/page.tsx';
import { FilterBar, useBrowseParams, useResultCounts } from '../matching/filter-bar.tsx';
import { useActingProfile } from '../profile-options/acting-profile.ts';
import { useProfilePath } from '../profiles/profile-parts.tsx';
import { CardList } from './card-list.tsx';
import { SearchOffers, useSearchOffers } from './search-offers.tsx';

declare module '../../platform/feature.ts' {
  interface Slots {
    /** A part calls `onFound` while it shows an answer of its own to the search. */
    '/matrimony': { AboveCards?: ComponentType<{ onFound(isFound: boolean): void }> };
  }
}

function NameLink({ id, name }: Card): ReactNode {
  return (
    <ButtonLink look="text" to={useProfilePath(id)}>
      {name}
    </ButtonLink>
  );
}

/** The list leaves out whoever is shortlisted, and a search or a filter must still lead to them. */
function FoundOnShortlist({ count }: { count: number }): ReactNode {
  const { q, filters } = useBrowseParams();
  const query = { ...filters, q, as: useActingProfile().as };
  const found = usePagedApi('GET /api/shortlist', query).data?.pages[0]?.items ?? [];
  return (
    <div className="flex flex-wrap items-center gap-x-4 rounded-control bg-wash px-3 py-1">
      <p className="font-semibold">{t('browsing.moreOnShortlist', { count })}</p>
      {found.map((card) => (
        <NameLink key={card.id} {...card} />
      ))}
    </div>
  );
}

const QUIET_LINK = 'border-0! font-normal! text-small sm:text-base';

export function BrowsePage({ additions }: AdditionsTo<'/matrimony'>): ReactNode {
  const { search } = useActingProfile();
  const { q, filters, sort } = useBrowseParams();
  const isFiltered = Object.keys(filters).length > 0;
  const { onShortlist = 0, total } = useResultCounts() ?? {};
  const [isFoundAbove, setFoundAbove] = useState(false);
  const isOnlyAbove = isFoundAbove && total === 0;
  const offers = useSearchOffers();
  const noMatch = isFiltered ? 'browsing.noMatchForFilters' : q ? 'browsing.noMatch' : 'browsing.noProfiles';
  const empty =
    onShortlist > 0 ? 'browsing.onlyOnShortlist' : offers.length > 0 ? 'browsing.offer.noName' : noMatch;
  return (
    <div className="flex flex-col gap-2 sm:gap-4">
      {/* On a phone the tabs already say where this is, and the room goes to the first face. */}
      <div className="flex flex-wrap items-center justify-between gap-x-3 max-sm:-mt-3 max-sm:-mb-2 sm:gap-x-6">
        <PageHeading title={t('browsing.title')} className="grow max-sm:sr-only" />
        <ButtonLink look="text" className={QUIET_LINK} to={`/matrimony/view/shortlist${search}`}>
          {t('browsing.viewShortlist')}
        </ButtonLink>
        <ButtonLink look="text" className={QUIET_LINK} to={`/matrimony/manage/profile${search}`}>
          {t('browsing.manage')}
        </ButtonLink>
      </div>
      <FilterBar hidesCount={isOnlyAbove}>
        <More of={t('browsing.title')} compact>
          <ButtonLink to={`/matrimony/preferences${search}`}>{t('matching.preferences.title')}</ButtonLink>
          <ButtonLink to={`/matrimony/not-for-us${search}`}>{t('browsing.notForUs.listTitle')}</ButtonLink>
        </More>
      </FilterBar>
      <SearchOffers offers={offers} />
      <Added parts={additions.map(({ AboveCards }) => AboveCards)} onFound={setFoundAbove} />
      {onShortlist > 0 && <FoundOnShortlist count={onShortlist} />}
      {!isOnlyAbove && (
        <CardList route="GET /api/profiles" query={{ ...filters, q, sort }} empty={t(empty)} />
      )}
    </div>
  );
}

export function ShortlistPage(): ReactNode {
  return (
    <Page title={t('browsing.shortlistTitle')}>
      <CardList route="GET /api/shortlist" empty={t('browsing.emptyShortlist')} />
    </Page>
  );
}

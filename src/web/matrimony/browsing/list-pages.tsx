import type { ReactNode } from 'react';
import type { Card } from '../../../shared/matrimony/browsing/contract.ts';
import { formatDay } from '../../platform/dates.ts';
import { usePagedApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { ButtonLink } from '../../platform/ui/button.tsx';
import { Page } from '../../platform/ui/page.tsx';
import { PagedList } from '../../platform/ui/paged-list.tsx';
import { InterestsLink } from '../interests/interests-link.tsx';
import { FilterBar, useBrowseParams, useResultCounts } from '../matching/filter-bar.tsx';
import { useActingProfile } from '../profile-options/acting-profile.ts';
import { ProfileLine, useProfilePath } from '../profiles/profile-parts.tsx';
import { CardList } from './card-list.tsx';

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

const halfOnPhone = 'grow basis-[8rem] px-2! sm:grow-0 sm:basis-auto sm:px-4!';

export function BrowsePage(): ReactNode {
  const { as, search } = useActingProfile();
  const { q, filters, sort } = useBrowseParams();
  const isFiltered = Object.keys(filters).length > 0;
  const onShortlist = useResultCounts()?.onShortlist ?? 0;
  const noMatch = isFiltered ? 'browsing.noMatchForFilters' : q ? 'browsing.noMatch' : 'browsing.noProfiles';
  return (
    <Page title={t('browsing.title')} actions={<InterestsLink as={as} />}>
      <div className="actions -mt-2">
        <ButtonLink look="secondary" className={halfOnPhone} to={`/matrimony/view/shortlist${search}`}>
          {t('browsing.viewShortlist')}
        </ButtonLink>
        <ButtonLink look="secondary" className={halfOnPhone} to={`/matrimony/manage/profile${search}`}>
          {t('browsing.manage')}
        </ButtonLink>
      </div>
      <FilterBar />
      {onShortlist > 0 && <FoundOnShortlist count={onShortlist} />}
      <CardList
        route="GET /api/profiles"
        query={{ ...filters, q, sort }}
        empty={t(onShortlist > 0 ? 'browsing.onlyOnShortlist' : noMatch)}
      />
    </Page>
  );
}

export function ShortlistPage(): ReactNode {
  const { search } = useActingProfile();
  return (
    <Page title={t('browsing.shortlistTitle')} back={`/matrimony${search}`}>
      <CardList route="GET /api/shortlist" empty={t('browsing.emptyShortlist')} />
    </Page>
  );
}

export function ContactViewsPage(): ReactNode {
  const { as, search } = useActingProfile();
  return (
    <Page
      narrow
      title={t('browsing.contactViews.title')}
      lead={t('browsing.contactViews.lead')}
      back={`/matrimony/manage/profile${search}`}
    >
      <PagedList
        query={usePagedApi('GET /api/contact-views', { as })}
        empty={t('browsing.contactViews.empty')}
      >
        {(views) => (
          <ul className="stack gap-3">
            {views.map(({ at, profile }) => (
              <ProfileLine key={profile.id} card={profile}>
                <p>{t('browsing.contactViews.at', { date: formatDay(at) })}</p>
              </ProfileLine>
            ))}
          </ul>
        )}
      </PagedList>
    </Page>
  );
}

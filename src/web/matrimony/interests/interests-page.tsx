import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import type { InterestList } from '../../../shared/matrimony/interests/statuses.ts';
import { interestLists } from '../../../shared/matrimony/interests/statuses.ts';
import { usePagedApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Page } from '../../platform/ui/page.tsx';
import { PagedList } from '../../platform/ui/paged-list.tsx';
import { Tabs } from '../../platform/ui/tabs.tsx';
import { useActingProfile } from '../profile-options/acting-profile.ts';
import { ProfileLine } from '../profiles/profile-parts.tsx';
import { ReportByNumberButton } from '../safety/report-dialog.tsx';
import { HiddenInterests } from './hidden-interests.tsx';
import { InterestState } from './interest-state.tsx';
import { useInterestCounts } from './interests-link.tsx';

function List({ list }: { list: InterestList }): ReactNode {
  const { as } = useActingProfile();
  const query = usePagedApi('GET /api/interests', { list, as });
  const [first] = query.data?.pages ?? [];
  const hidden = <HiddenInterests interests={first?.hidden ?? []} />;
  if (first?.items.length === 0 && first.hidden.length > 0) return hidden;
  return (
    <>
      <PagedList query={query} empty={t(`interests.empty.${list}`)}>
        {(items) => (
          <ul className="grid items-start gap-3 md:grid-cols-2 md:gap-5">
            {items.map((interest) => (
              <ProfileLine key={interest.id} card={interest.profile}>
                <InterestState interest={interest} person={interest.profile} />
              </ProfileLine>
            ))}
          </ul>
        )}
      </PagedList>
      {hidden}
    </>
  );
}

export function InterestsPage(): ReactNode {
  const { as, search } = useActingProfile();
  const asked = useSearchParams()[0].get('list');
  const current = interestLists.find((list) => list === asked) ?? 'received';
  const counts = useInterestCounts(as);
  const tabs = interestLists.map((list) => ({
    to: `?list=${list}${as ? `&as=${as}` : ''}` as const,
    label: counts
      ? t('interests.tab', { list: t(`interests.lists.${list}`), count: counts[list] })
      : t(`interests.lists.${list}`),
    isCurrent: list === current,
  }));
  return (
    <Page title={t('interests.title')} back={`/matrimony${search}`}>
      <Tabs label={t('interests.title')} tabs={tabs} />
      {current === 'sent' && counts && <p>{t('interests.left', { count: counts.leftThisWeek })}</p>}
      <List key={current} list={current} />
      <div className="actions">
        <ReportByNumberButton />
      </div>
    </Page>
  );
}

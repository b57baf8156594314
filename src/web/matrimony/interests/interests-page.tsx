import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import type { HiddenInterest } from '../../../shared/matrimony/interests/contract.ts';
import { type InterestList, interestLists } from '../../../shared/matrimony/interests/statuses.ts';
import { usePagedApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';
import { Page } from '../../platform/ui/page.tsx';
import { PagedList } from '../../platform/ui/paged-list.tsx';
import { Tabs } from '../../platform/ui/tabs.tsx';
import { useActingProfile } from '../profile-options/acting-profile.ts';
import { formatProfileNumber, ProfileLine } from '../profiles/profile-parts.tsx';
import { ReportByNumberButton } from '../safety/report-dialog.tsx';
import { SafetyButtons } from '../safety/safety-buttons.tsx';
import { confirmClosing, InterestState } from './interest-state.tsx';
import { useInterestCounts } from './interests-link.tsx';

/** Open interests with profiles that are hidden now. They return to the lists if the profile does. */
function HiddenInterests({ interests }: { interests: HiddenInterest[] }): ReactNode {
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

import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { useEventId } from '../../community/events/parts.tsx';
import { useAccount } from '../../core/accounts/session.ts';
import type { AdditionsTo } from '../../platform/feature.ts';
import { type Address, Navigate } from '../../platform/navigation.ts';
import { useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Added } from '../../platform/ui/added.tsx';
import { ButtonLink } from '../../platform/ui/button.tsx';
import { Empty, Loaded } from '../../platform/ui/loaded.tsx';
import { Page } from '../../platform/ui/page.tsx';
import { OwnCandidate } from './own-candidate.tsx';
import { isGoingAhead, MeetFacts } from './parts.tsx';

function NamedMeet({ id, additions }: { id: string } & AdditionsTo<'/meet'>): ReactNode {
  const query = useApi('GET /api/meets/{id}', { params: { id } });
  return (
    <Page narrow title={query.data?.title ?? t('overview.tiles.meet.title')} back="/">
      <Loaded query={query}>
        {({ candidates, ...meet }) => (
          <>
            <div className="stack gap-3">
              <MeetFacts meet={meet} />
              {meet.text && <p className="whitespace-pre-line">{meet.text}</p>}
            </div>
            <Added parts={additions.map(({ InTheHall }) => InTheHall)} meet={meet} />
            {candidates.map((candidate) => (
              <OwnCandidate key={candidate.profileId} meet={meet} candidate={candidate} />
            ))}
            {candidates.length === 0 && isGoingAhead(meet) && (
              <div className="card stack gap-3">
                <p>{t('meet.own.needsProfile')}</p>
                <ButtonLink to="/register-profile" className="sm:self-start">
                  {t('meet.own.makeProfile')}
                </ButtonLink>
              </div>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function NextMeet(): ReactNode {
  const query = useApi('GET /api/meets');
  return (
    <Page narrow title={t('overview.tiles.meet.title')} back="/">
      <Loaded query={query}>
        {({ items: [next] }) =>
          next ? <Navigate to={`/meet?id=${next.id}`} replace /> : <Empty>{t('meet.own.none')}</Empty>
        }
      </Loaded>
    </Page>
  );
}

export function MeetPage({ additions }: AdditionsTo<'/meet'>): ReactNode {
  const id = useEventId();
  return id ? <NamedMeet id={id} additions={additions} /> : <NextMeet />;
}

export function BadgePage(): ReactNode {
  const [params] = useSearchParams();
  const [id, number] = ['id', 'number'].map((name) => encodeURIComponent(params.get(name) ?? ''));
  const isConvenor = useAccount().permissions.includes('profiles.manage');
  const to = isConvenor
    ? `/admin/manage/meet/desk?id=${id}&q=${number}`
    : `/meet/hall?id=${id}&number=${number}`;
  return <Navigate to={to as Address} replace />;
}

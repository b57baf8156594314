import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { errorCodeOf, isRefusal } from '../../platform/api.ts';
import { apiQuery } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { ButtonLink } from '../../platform/ui/button.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { PageHeading } from '../../platform/ui/page.tsx';
import { Note } from '../../platform/ui/status.tsx';
import { useActingProfile } from '../profile-options/acting-profile.ts';
import { FindNumber } from './find-number.tsx';
import { NextAndRecent, OnStage } from './stage-now.tsx';

const COLUMN = 'flex min-w-0 flex-col gap-3';
/** After a failed fetch no further event need come, as in a long speech. */
const RETRY_EVERY = 5000;

export function HallPage(): ReactNode {
  const [params] = useSearchParams();
  const id = params.get('id') ?? '';
  const hall = useQuery({
    ...apiQuery('GET /api/meets/{id}/hall', { params: { id }, query: { as: useActingProfile().as } }),
    refetchInterval: ({ state }) => state.error !== null && !isRefusal(state.error) && RETRY_EVERY,
  });
  const data = isRefusal(hall.error) ? undefined : hall.data;
  return (
    <div className="mx-auto flex w-full max-w-5xl flex-col gap-3">
      <PageHeading title={t('hall.title')} className="max-sm:text-xl">
        {data?.title}
      </PageHeading>
      <Loaded query={{ ...hall, data }}>
        {(now) => (
          <div className="grid items-start gap-4 lg:grid-cols-[3fr_2fr] lg:gap-8">
            <div className={COLUMN}>
              <FindNumber meetId={id} number={params.get('number') ?? ''} />
              {hall.isError && <Note tone="wait">{t('hall.behind')}</Note>}
              <OnStage {...now} />
            </div>
            <div className={COLUMN}>
              <NextAndRecent meetId={id} {...now} />
            </div>
          </div>
        )}
      </Loaded>
      {errorCodeOf(hall.error) === 'noSeatInHall' && (
        <ButtonLink to={`/meet?id=${id}`} className="sm:self-start">
          {t('hall.toMeet')}
        </ButtonLink>
      )}
    </div>
  );
}

import type { ReactNode } from 'react';
import type { Output } from '../../platform/api.ts';
import { useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { ButtonLink } from '../../platform/ui/button.tsx';
import { searchFor } from '../profile-options/acting-profile.ts';

export function useInterestCounts(as: string | undefined): Output<'GET /api/interests/counts'> | undefined {
  return useApi('GET /api/interests/counts', { query: { as } }).data;
}

export function InterestsLink({ as }: { as: string | undefined }): ReactNode {
  const count = useInterestCounts(as)?.received ?? 0;
  return (
    <ButtonLink
      look="secondary"
      className="relative"
      to={`/matrimony/interests${searchFor(as)}`}
      aria-label={count > 0 ? t('interests.waiting', { count }) : undefined}
    >
      {t('interests.title')}
      {count > 0 && (
        <span className="absolute -top-3 -right-2 min-w-6 rounded-card bg-action px-1.5 text-on-action text-small leading-6">
          {count}
        </span>
      )}
    </ButtonLink>
  );
}

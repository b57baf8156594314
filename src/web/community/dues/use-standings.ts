import { useQuery } from '@tanstack/react-query';
import type { StandingView } from '../../../shared/community/dues/contract.ts';
import { useAccount } from '../../core/accounts/session.ts';
import { apiQuery } from '../../platform/queries.ts';

/** Of these people's households. All who ask with the same ids share one request. */
export function useStandings(ids: string[]): StandingView[] {
  const enabled = useAccount().hasDues;
  const { data } = useQuery({
    ...apiQuery('GET /api/admin/register/standings', { query: { ids: ids.join(',') } }),
    enabled,
  });
  return (enabled && data?.items) || [];
}

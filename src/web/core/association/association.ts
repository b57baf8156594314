import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { PublicAssociation } from '../../../shared/core/association/contract.ts';
import { MINUTE } from '../../../shared/platform/dates.ts';
import { api, type Output } from '../../platform/api.ts';

import { setDisplayTimeZone } from '../../platform/dates.ts';

export const associationQuery = {
  queryKey: ['GET /api/association'],
  async queryFn(): Promise<Output<'GET /api/association'>> {
    const answer = await api('GET /api/association');
    setDisplayTimeZone(answer.association?.timeZone);
    return answer;
  },
  staleTime: 10 * MINUTE,
};

export function useAssociationQuery(): UseQueryResult<Output<'GET /api/association'>> {
  return useQuery(associationQuery);
}

/** For every screen but setup. */
export function useAssociation(): PublicAssociation {
  const association = useAssociationQuery().data?.association;
  if (!association) throw new Error('useAssociation is for screens that come after setup');
  return association;
}

import { useQuery } from '@tanstack/react-query';
import { MINUTE } from '../../../shared/platform/dates.ts';
import type { Output } from '../../platform/api.ts';
import type { Address } from '../../platform/navigation.ts';
import { apiQuery } from '../../platform/queries.ts';
import { useLookingProfiles } from '../profile-options/waiting.ts';

/** The meet whose hall is open to this family, if there is one. */
export function useOwnMeet(): Output<'GET /api/hall'>['meet'] | undefined {
  const enabled = useLookingProfiles().length > 0;
  const { data } = useQuery({ ...apiQuery('GET /api/hall'), enabled, staleTime: MINUTE });
  return enabled ? data?.meet : undefined;
}

export function hallPath(id: string, as?: string, number?: string | number): Address {
  return `/meet/hall?${new URLSearchParams({ id, ...(as && { as }), ...(number && { number: String(number) }) })}`;
}

import type { ReactNode } from 'react';
import { useAccount } from '../../core/accounts/session.ts';
import type { HouseholdProps, PersonProps } from '../../core/people/slots.ts';
import { duesPageOf } from './addresses.ts';
import { Standings } from './standing.tsx';
import { useStandings } from './use-standings.ts';

function StandingsOf({ ids }: { ids: string[] }): ReactNode {
  const items = useStandings(ids.slice(0, 1)).filter(({ memberIds }) =>
    memberIds.some((id) => ids.includes(id)),
  );
  const keepsBooks = useAccount().permissions.includes('payments.manage');
  return <Standings items={items} pageOf={keepsBooks ? duesPageOf : undefined} />;
}

export function OfHousehold({ household }: HouseholdProps): ReactNode {
  return <StandingsOf ids={household.people.map(({ id }) => id)} />;
}

export function OfPerson({ person }: PersonProps): ReactNode {
  return <StandingsOf ids={[person.id]} />;
}

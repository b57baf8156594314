import type { ReactNode } from 'react';
import { useApi } from '../../platform/queries.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { ProfileSheet } from './profile-sheet.tsx';

export function WholeProfile({ id }: { id: string }): ReactNode {
  return (
    <Loaded query={useApi('GET /api/profiles/{id}', { params: { id } })}>
      {(profile) => <ProfileSheet profile={profile} />}
    </Loaded>
  );
}

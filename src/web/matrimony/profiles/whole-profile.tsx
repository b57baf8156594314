import type { ReactNode } from 'react';
import type { audiences } from '../../../shared/matrimony/profiles/profile-fields.ts';
import { useApi } from '../../platform/queries.ts';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { ProfileSheet } from './profile-sheet.tsx';

export function WholeProfile({
  id,
  preview,
}: {
  id: string;
  preview?: (typeof audiences)[number];
}): ReactNode {
  return (
    <Loaded query={useApi('GET /api/profiles/{id}', { params: { id }, query: { preview } })}>
      {(profile) => <ProfileSheet profile={profile} />}
    </Loaded>
  );
}

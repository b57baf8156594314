import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { RemovalReason } from '../../../shared/core/accounts/contract.ts';
import { api } from '../../platform/api.ts';
import { queryClient } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Note } from '../../platform/ui/status.tsx';
import { ContactBlock } from '../association/contact-block.tsx';
import { useSession } from './session.ts';

const ROUTE = 'GET /api/session/removal';

/** Why this browser was logged out, if its account was erased. It is asked again when a sign-in ends. */
export function useRemovalReason(): RemovalReason | undefined {
  const isGuest = useSession() === null;
  const { data } = useQuery({ queryKey: [ROUTE, isGuest], queryFn: () => api(ROUTE), enabled: isGuest });
  return data?.reason ?? undefined;
}

/** Call this after registering, so that the old account's removal is no longer shown. */
export function forgetRemoval(): void {
  queryClient.removeQueries({ queryKey: [ROUTE] });
}

export function RemovalNote({ reason }: { reason: RemovalReason }): ReactNode {
  return (
    <div role="status" className="stack gap-3">
      <Note>{t(`accounts.logIn.removal.${reason}`)}</Note>
      {reason !== 'deleted' && <ContactBlock />}
    </div>
  );
}

import type { ReactNode } from 'react';
import { useSession } from '../../core/accounts/session.ts';
import { useAssociation } from '../../core/association/association.ts';
import { Navigate } from '../../platform/navigation.ts';

export function WhileNoticesAreOn({ children }: { children: ReactNode }): ReactNode {
  const [session, association] = [useSession(), useAssociation()];
  return (session?.account ?? association).hasAnnouncements ? children : <Navigate to="/" replace />;
}

import type { ReactNode } from 'react';
import { createPath, useLocation } from 'react-router';
import { rememberPage } from '../../core/accounts/remembered-page.ts';
import { useSession } from '../../core/accounts/session.ts';
import { ButtonLink } from '../../platform/ui/button.tsx';

/** Logging in leads back here. Someone who is logged in and still kept out learns why on Home. */
export function LogInLink({ children }: { children: ReactNode }): ReactNode {
  const page = createPath(useLocation());
  if (useSession()) return <ButtonLink to="/">{children}</ButtonLink>;
  return (
    <ButtonLink to="/login" onClick={() => rememberPage(page)}>
      {children}
    </ButtonLink>
  );
}

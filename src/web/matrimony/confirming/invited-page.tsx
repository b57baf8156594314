import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useSession } from '../../core/accounts/session.ts';
import { ContactBlock } from '../../core/association/contact-block.tsx';
import { JoinForm } from '../../core/roll/join-form.tsx';
import { api, errorCodeOf, lookUp, onRefusal } from '../../platform/api.ts';
import { useLinkToken } from '../../platform/link-token.ts';
import { useLostResponseRecovery } from '../../platform/lost-response.ts';
import { Navigate } from '../../platform/navigation.ts';
import { t } from '../../platform/translate.ts';
import { ButtonLink } from '../../platform/ui/button.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { CardPage } from '../../platform/ui/page.tsx';
import { Decline } from './decline.tsx';

/** Most often its owner has joined, and opens the message again. */
function UsedLink(): ReactNode {
  if (useSession()) return <Navigate to="/confirm-profile" replace />;
  return (
    <CardPage title={t('confirming.title')} lead={t('confirming.invited.used')}>
      <ButtonLink to="/confirm-profile">{t('shell.logIn')}</ButtonLink>
      <ContactBlock />
    </CardPage>
  );
}

function Invitation({ token }: { token: string }): ReactNode {
  const [isErased, setErased] = useState(false);
  const attempt = useLostResponseRecovery();
  const body = { token };
  const query = useQuery({
    queryKey: ['POST /api/prepared-invitations/check', token],
    queryFn: () =>
      Promise.all([
        lookUp('POST /api/invitations/check', { body }),
        lookUp('POST /api/prepared-invitations/check', { body }),
      ]),
    // After a lost response the invitation is used up, and the page must stay for its second press.
    refetchOnReconnect: false,
    refetchOnWindowFocus: false,
    gcTime: 0,
  });

  async function erase(): Promise<void> {
    // An account that was made only for the drafts goes with them, and so does its link.
    await attempt(
      () => api('POST /api/prepared-invitations/decline', { body }),
      async (error) => onRefusal('linkInvalid', () => {})(error),
    );
    setErased(true);
  }

  if (isErased) return <CardPage title={t('confirming.erased')} lead={t('confirming.invited.erased')} />;
  if (!token || errorCodeOf(query.error) === 'linkInvalid') return <UsedLink />;
  return (
    <CardPage title={t('confirming.title')} heading={query.data && t('roll.join.heading', query.data[0])}>
      <Loaded query={query}>
        {([invited, { count, expiresAt }]) => (
          <>
            <p>{t('confirming.invited.lead', { count })}</p>
            <JoinForm token={token} {...invited} next={count > 0 ? '/confirm-profile' : '/'} />
            {count > 0 && (
              <Decline
                expiresAt={expiresAt}
                count={count}
                text={t('confirming.invited.declineText', { count })}
                erase={erase}
              />
            )}
          </>
        )}
      </Loaded>
    </CardPage>
  );
}

/** Where the convenor's message leads a family that has no log-in. */
export function InvitedPage(): ReactNode {
  const token = useLinkToken();
  return <Invitation key={token} token={token} />;
}

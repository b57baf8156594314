import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { asciiDigits } from '../../../shared/platform/text.ts';
import { errorCodeOf, isRefusal, lookUp, refusal } from '../../platform/api.ts';
import { useLinkToken } from '../../platform/link-token.ts';
import { useNavigate } from '../../platform/navigation.ts';
import { apiQuery } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { ButtonLink } from '../../platform/ui/button.tsx';
import { noAutocorrect, TextField } from '../../platform/ui/fields.tsx';
import { Form, SubmitButton } from '../../platform/ui/form.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { CardPage } from '../../platform/ui/page.tsx';
import { ProblemNote } from '../../platform/ui/problem.tsx';
import { Note } from '../../platform/ui/status.tsx';
import { useSession } from '../accounts/session.ts';
import { ContactBlock } from '../association/contact-block.tsx';
import { JoinForm } from './join-form.tsx';

/** Lets someone type the code when the QR code on their invitation slip will not scan. */
function CodePage(): ReactNode {
  const form = useForm({ defaultValues: { code: '' } });
  const navigate = useNavigate();
  async function open({ code }: { code: string }): Promise<void> {
    const token = asciiDigits(code).replace(/[^a-z\d]/gi, '');
    await lookUp('POST /api/invitations/check', { body: { token } }).catch((error: unknown) => {
      throw ['linkInvalid', 'validation'].includes(errorCodeOf(error) ?? '')
        ? refusal('slipCodeInvalid')
        : error;
    });
    await navigate(`#${token}`);
  }
  return (
    <CardPage title={t('roll.join.title')} lead={t('roll.join.codeLead')}>
      <Form form={form} onSubmit={open}>
        <TextField
          form={form}
          name="code"
          label={t('roll.join.code')}
          {...noAutocorrect}
          autoCapitalize="characters"
          autoComplete="off"
        />
        <SubmitButton>{t('roll.join.useCode')}</SubmitButton>
      </Form>
      <ButtonLink look="text" to="/login">
        {t('shell.logIn')}
      </ButtonLink>
    </CardPage>
  );
}

/** Most often its owner has opened it again after joining, which is not a failure. */
function UsedInvitation(): ReactNode {
  const session = useSession();
  return session ? (
    <>
      <Note>{t('roll.join.loggedIn', { name: session.account.name })}</Note>
      <ButtonLink to="/">{t('shell.home')}</ButtonLink>
    </>
  ) : (
    <>
      <Note>{t('errors.invitationUsed')}</Note>
      <ButtonLink to="/login">{t('shell.logIn')}</ButtonLink>
      <ContactBlock />
    </>
  );
}

function InvitationPage({ token }: { token: string }): ReactNode {
  const query = useQuery({
    ...apiQuery('POST /api/invitations/check', { body: { token } }),
    // After a lost response the invitation is used up, and the form must stay for its second press.
    refetchOnReconnect: false,
    refetchOnWindowFocus: false,
    gcTime: 0,
  });
  return (
    <CardPage
      title={t('roll.join.title')}
      heading={query.data && t('roll.join.heading', query.data)}
      lead={query.data && t('roll.join.lead')}
    >
      {errorCodeOf(query.error) === 'linkInvalid' ? (
        <UsedInvitation />
      ) : isRefusal(query.error) ? (
        <>
          <ProblemNote error={query.error} />
          <ContactBlock />
        </>
      ) : (
        <Loaded query={query}>{(invited) => <JoinForm token={token} {...invited} />}</Loaded>
      )}
    </CardPage>
  );
}

export function JoinPage(): ReactNode {
  const token = useLinkToken();
  return token ? <InvitationPage key={token} token={token} /> : <CodePage />;
}

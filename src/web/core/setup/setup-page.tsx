import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { api, codeOf, upload } from '../../platform/api.ts';
import { useKeptForm } from '../../platform/kept-form.ts';
import { useLinkToken } from '../../platform/link-token.ts';
import { refresh, useApi } from '../../platform/queries.ts';
import { useSecondTry } from '../../platform/second-try.ts';
import { language, t } from '../../platform/translate.ts';
import { ButtonLink } from '../../platform/ui/button.tsx';
import { Form, SubmitButton } from '../../platform/ui/form.tsx';
import { Spinner } from '../../platform/ui/loaded.tsx';
import { CardPage, Page, Section } from '../../platform/ui/page.tsx';
import { ProblemNote } from '../../platform/ui/problem.tsx';
import { Note } from '../../platform/ui/status.tsx';
import { toast } from '../../platform/ui/toast.tsx';
import { blankAccount, IdentityFields, NewPasswordFields } from '../accounts/account-fields.tsx';
import { provePassword } from '../accounts/prove-password.ts';
import { useSession } from '../accounts/session.ts';
import { useAssociationQuery } from '../association/association.ts';
import { ImageSetting } from '../association/image-setting.tsx';
import { SettingFields } from '../association/setting-fields.tsx';

const blank = {
  association: {
    name: '',
    contactEmail: '',
    contactNumber: '',
    feePaise: '',
    upiId: '',
    minimumAgeMale: '',
    minimumAgeFemale: '',
  },
  admin: blankAccount,
  qrImageId: '',
};

function SetupForm({ token }: { token: string }): ReactNode {
  const form = useKeptForm('setup', blank);
  const attempt = useSecondTry();
  const qrImageId = form.watch('qrImageId') || undefined;
  const qrImage = useApi('POST /api/setup/check', { body: { token, qrImageId } }).data?.qrImage;

  async function saveQr(file: File | null): Promise<void> {
    if (!file) return form.setValue('qrImageId', '');
    const { id } = await upload('POST /api/setup/qr', { query: { token } }, 'image', file);
    form.setValue('qrImageId', id);
  }

  async function create(fields: typeof blank): Promise<void> {
    const body = { ...fields, association: { ...fields.association, language }, token, qrImageId };
    await attempt<unknown>(
      () => api('POST /api/setup', { body }),
      async (error) => {
        if (codeOf(error) !== 'alreadySetUp') throw error;
        await provePassword({ login: fields.admin.email, password: fields.admin.password }, error);
      },
    ).catch((error: unknown) => {
      if (codeOf(error) === 'qrImageGone') form.setValue('qrImageId', '');
      throw error;
    });
    form.markSaved();
    toast(t('setup.done'));
    // In this order, so that the admin is signed in by the time the page moves on.
    await refresh('/api/session');
    await refresh('/api/association');
  }

  return (
    <Page narrow title={t('setup.title')} heading={t('setup.heading')} lead={t('setup.lead')}>
      <Form form={form} onSubmit={create}>
        <Section title={t('association.info.association')}>
          <SettingFields
            form={form}
            prefix="association."
            names={['name', 'contactEmail', 'contactNumber']}
          />
        </Section>
        <Section title={t('setup.fee')}>
          <SettingFields form={form} prefix="association." names={['feePaise', 'upiId']} />
          <ImageSetting kind="qr" url={qrImage ?? null} save={saveQr} />
        </Section>
        <Section title={t('setup.ages')}>
          <SettingFields form={form} prefix="association." names={['minimumAgeMale', 'minimumAgeFemale']} />
        </Section>
        <Section title={t('setup.admin')}>
          <IdentityFields form={form} prefix="admin." />
          <NewPasswordFields form={form} prefix="admin." label={t('accounts.password')} />
        </Section>
        <SubmitButton>{t('setup.submit')}</SubmitButton>
      </Form>
    </Page>
  );
}

function AlreadySetUpPage(): ReactNode {
  return (
    <CardPage title={t('setup.title')}>
      <Note tone="good">{t('errors.alreadySetUp')}</Note>
      <ButtonLink to="/login" reloadDocument>
        {t('shell.logIn')}
      </ButtonLink>
    </CardPage>
  );
}

function CheckedSetup({ token }: { token: string }): ReactNode {
  const { data, error } = useApi('POST /api/setup/check', { body: { token } });
  if (data) return <SetupForm token={token} />;
  if (!error) return <Spinner />;
  if (codeOf(error) === 'alreadySetUp') return <AlreadySetUpPage />;
  return (
    <CardPage title={t('setup.title')}>
      <ProblemNote error={error} />
    </CardPage>
  );
}

export function SetupPage(): ReactNode {
  const token = useLinkToken();
  const session = useSession();
  if (useAssociationQuery().data?.association)
    return session ? <Navigate to="/admin/overview" replace /> : <AlreadySetUpPage />;
  return token ? (
    <CheckedSetup token={token} />
  ) : (
    <CardPage title={t('setup.title')} lead={t('setup.notYet')} />
  );
}

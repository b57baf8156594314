import { type ReactNode, useState } from 'react';
import { Navigate } from 'react-router';
import { api, upload } from '../../platform/api.ts';
import { useKeptForm } from '../../platform/kept-form.ts';
import { useLinkToken } from '../../platform/link-token.ts';
import { refresh, useApi } from '../../platform/queries.ts';
import { language, t } from '../../platform/words.ts';
import { Form, SubmitButton } from '../../ui/form.tsx';
import { Spinner } from '../../ui/loaded.tsx';
import { CardPage, Page, Section } from '../../ui/page.tsx';
import { ProblemNote } from '../../ui/problem.tsx';
import { toast } from '../../ui/toast.tsx';
import { blankAccount, IdentityFields, NewPasswordFields } from '../accounts/account-fields.tsx';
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
    minimumAgeMale: '18',
    minimumAgeFemale: '18',
  },
  admin: blankAccount,
};

function SetupForm({ token }: { token: string }): ReactNode {
  const form = useKeptForm('setup', blank);
  const [qr, setQr] = useState<{ id: string; url: string }>();

  async function saveQr(file: File | null): Promise<void> {
    if (!file) return setQr(undefined);
    const { id } = await upload('POST /api/setup/qr', { query: { token } }, 'image', file);
    setQr({ id, url: URL.createObjectURL(file) });
  }

  async function create(fields: typeof blank): Promise<void> {
    await api('POST /api/setup', {
      body: { ...fields, association: { ...fields.association, language }, token, qrImageId: qr?.id },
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
          <SettingFields prefix="association." names={['name', 'contactEmail', 'contactNumber']} />
        </Section>
        <Section title={t('setup.fee')}>
          <SettingFields prefix="association." names={['feePaise', 'upiId']} />
          <ImageSetting kind="qr" url={qr?.url ?? null} save={saveQr} />
        </Section>
        <Section title={t('setup.ages')}>
          <SettingFields prefix="association." names={['minimumAgeMale', 'minimumAgeFemale']} />
        </Section>
        <Section title={t('setup.admin')}>
          <IdentityFields prefix="admin." />
          <NewPasswordFields prefix="admin." label={t('accounts.password')} />
        </Section>
        <SubmitButton>{t('setup.submit')}</SubmitButton>
      </Form>
    </Page>
  );
}

function CheckedSetup({ token }: { token: string }): ReactNode {
  const { data, error } = useApi('POST /api/setup/check', { body: { token } });
  if (data) return <SetupForm token={token} />;
  if (!error) return <Spinner />;
  return (
    <CardPage title={t('setup.title')}>
      <ProblemNote error={error} />
    </CardPage>
  );
}

export function SetupPage(): ReactNode {
  const token = useLinkToken();
  if (useAssociationQuery().data?.association) return <Navigate to="/admin/overview" replace />;
  return token ? (
    <CheckedSetup token={token} />
  ) : (
    <CardPage title={t('setup.title')} lead={t('setup.notYet')} />
  );
}

import type { ReactNode } from 'react';
import type { AdminSettings } from '../../../shared/core/association/contract.ts';
import type { ErrorCode } from '../../../shared/platform/catalogues.ts';
import { api, upload } from '../../platform/api.ts';
import { useKeptForm } from '../../platform/kept-form.ts';
import { refresh, useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { ButtonLink } from '../../platform/ui/button.tsx';
import { Form, SubmitButton } from '../../platform/ui/form.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { AdminPage, Section } from '../../platform/ui/page.tsx';
import { toast } from '../../platform/ui/toast.tsx';
import { ImageSetting } from './image-setting.tsx';
import { describeSetting, SettingFields, type SettingName } from './setting-fields.tsx';

const groups = {
  payment: ['feePaise', 'feeFemalePaise', 'upiId', 'offerUpiApp', 'contactNumber', 'contactEmail'],
  association: ['name', 'language', 'mission', 'vision'],
  rules: [
    'minimumAgeMale',
    'minimumAgeFemale',
    'timeZone',
    'retentionDays',
    'requireConfirmedEmail',
    'requireTwoStepOfAdmins',
  ],
  matchmaking: ['interestsPerWeek', 'gunaMilan', 'gotraRule', 'gotras'],
  grievance: ['grievanceName', 'grievanceEmail', 'grievancePhone'],
} as const satisfies Record<string, SettingName[]>;

async function showSaved(): Promise<void> {
  await refresh('/api/admin/settings', '/api/association');
  toast(t('common.saved'));
}

function saveImage(kind: 'qr' | 'logo'): (file: File | null) => Promise<void> {
  return async (file) => {
    await (file
      ? upload(`PUT /api/admin/settings/${kind}`, {}, 'image', file)
      : api(`DELETE /api/admin/settings/${kind}`));
    await showSaved();
  };
}

function asTyped(settings: AdminSettings, name: SettingName): string | boolean {
  const value = settings[name] ?? '';
  return typeof value === 'number' ? String(name.endsWith('Paise') ? value / 100 : value) : value;
}

interface GroupProps {
  group: keyof typeof groups;
  settings: AdminSettings;
  failure?: ErrorCode;
  children?: ReactNode;
}

function SettingsGroup({ group, settings, failure, children }: GroupProps): ReactNode {
  const saved = Object.fromEntries(groups[group].map((name) => [name, asTyped(settings, name)]));
  const form = useKeptForm(`settings:${group}`, saved);

  async function save(): Promise<void> {
    // Only what was typed here, so that another admin's change is not undone.
    const body = form.changes();
    await api('PATCH /api/admin/settings', { body: { ...body, version: settings.version } });
    form.markSaved(body);
    await showSaved();
  }

  return (
    <Section title={t(`association.info.${group}`)}>
      <Form form={form} onSubmit={save} failure={failure} describe={describeSetting}>
        <SettingFields form={form} prefix="" names={groups[group]} />
        <SubmitButton className="self-start">{t('common.save')}</SubmitButton>
      </Form>
      {children && <div className="border-line border-t pt-5">{children}</div>}
    </Section>
  );
}

export function InfoPage(): ReactNode {
  return (
    <AdminPage narrow title={t('association.info.title')}>
      <Loaded query={useApi('GET /api/admin/settings')}>
        {(settings) => (
          <>
            <SettingsGroup group="payment" settings={settings} failure="savePaymentFailed">
              <ImageSetting
                kind="qr"
                url={settings.qrImage}
                save={saveImage('qr')}
                failure="savePaymentFailed"
              />
            </SettingsGroup>
            <SettingsGroup group="association" settings={settings}>
              <ImageSetting kind="logo" url={settings.logo} save={saveImage('logo')} />
            </SettingsGroup>
            <SettingsGroup group="rules" settings={settings} />
            <SettingsGroup group="matchmaking" settings={settings} />
            <SettingsGroup group="grievance" settings={settings}>
              <ButtonLink look="secondary" to="/admin/manage/terms">
                {t('terms.edit.open')}
              </ButtonLink>
            </SettingsGroup>
          </>
        )}
      </Loaded>
    </AdminPage>
  );
}

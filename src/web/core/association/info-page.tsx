import type { ReactNode } from 'react';
import type { AdminSettings } from '../../../shared/core/association/contract.ts';
import { api, upload } from '../../platform/api.ts';
import type { AdditionsTo } from '../../platform/feature.ts';
import { usePersistedForm } from '../../platform/persisted-form.ts';
import { refresh, useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { ButtonLink } from '../../platform/ui/button.tsx';
import type { DescribeField } from '../../platform/ui/conflicts.tsx';
import { Form, SubmitButton } from '../../platform/ui/form.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { AdminPage, Section } from '../../platform/ui/page.tsx';
import { toast } from '../../platform/ui/toast.tsx';
import { ImageSetting } from './image-setting.tsx';
import { grievanceGroup, leadingGroups } from './info-groups.ts';
import { mergeGroups, type SettingField, SettingFields, type SettingGroup } from './setting-fields.tsx';

async function showSaved(): Promise<void> {
  await refresh('association');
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

function asTyped(settings: AdminSettings, name: SettingField['name']): string | boolean {
  const value = settings[name] ?? '';
  return typeof value === 'number' ? String(name.endsWith('Paise') ? value / 100 : value) : value;
}

function SettingsForm({ group, settings }: { group: SettingGroup; settings: AdminSettings }): ReactNode {
  const { id, title = '', fields } = group;
  const saved = Object.fromEntries(fields.map(({ name }) => [name, asTyped(settings, name)]));
  const form = usePersistedForm(`settings:${id}`, saved);
  const failure = id === 'payment' ? 'savePaymentFailed' : undefined;
  const belowForm: Record<string, ReactNode> = {
    payment: <ImageSetting kind="qr" url={settings.qrImage} save={saveImage('qr')} failure={failure} />,
    association: <ImageSetting kind="logo" url={settings.logo} save={saveImage('logo')} />,
    grievance: (
      <ButtonLink look="secondary" to="/admin/manage/terms">
        {t('terms.edit.open')}
      </ButtonLink>
    ),
  };
  const describe: DescribeField = (field, chosen) => ({
    text: fields.find(({ name }) => name === field)?.options?.find(({ value }) => value === chosen)?.label,
  });

  async function save(): Promise<void> {
    // Only what was typed here, so that another admin's change is not undone.
    const body = form.changes();
    await api('PATCH /api/admin/settings', { body: { ...body, version: settings.version } });
    form.markSaved(body);
    await showSaved();
  }

  return (
    <Section title={title}>
      <Form form={form} onSubmit={save} failure={failure} describe={describe}>
        <SettingFields form={form} prefix="" fields={fields} />
        <SubmitButton className="self-start">{t('common.save')}</SubmitButton>
      </Form>
      {belowForm[id] && <div className="border-line border-t pt-5">{belowForm[id]}</div>}
    </Section>
  );
}

export function InfoPage({ additions }: AdditionsTo<'/admin/manage/info'>): ReactNode {
  const added = additions.flatMap(({ infoGroups }) => infoGroups());
  const groups = [...mergeGroups(leadingGroups(), added), grievanceGroup()];
  return (
    <AdminPage narrow title={t('association.info.title')}>
      <Loaded query={useApi('GET /api/admin/settings')}>
        {(settings) =>
          groups.map((group) => <SettingsForm key={group.id} group={group} settings={settings} />)
        }
      </Loaded>
    </AdminPage>
  );
}

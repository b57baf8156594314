import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import type { Checks, ProfileRow } from '../../../shared/contract/profiles.ts';
import { api } from '../../platform/api.ts';
import { t } from '../../platform/words.ts';
import { CheckboxField } from '../../ui/fields.tsx';
import { Form, SubmitButton } from '../../ui/form.tsx';
import { Section } from '../../ui/page.tsx';
import { Badge } from '../../ui/status.tsx';
import { decide } from '../notices/decide.tsx';

export function ChangedBadge({ changed }: ProfileRow): ReactNode {
  if (changed.length === 0) return null;
  const what = changed.map((change) => t(`profiles.checks.${change}`)).join(', ');
  return <Badge tone="wait">{t('profiles.checks.changed', { what })}</Badge>;
}

export function ChecksForm({ row }: { row: ProfileRow }): ReactNode {
  const form = useForm<Checks>({ values: { phoneChecked: row.phoneChecked, idSeen: row.idSeen } });
  const save = (body: Checks): Promise<void> =>
    decide(api('PUT /api/admin/profiles/{id}/checks', { params: { id: row.id }, body }), t('common.saved'));
  return (
    <Section title={t('profiles.checks.title')}>
      <p className="-my-3 text-soft">{t('profiles.checks.lead')}</p>
      <Form form={form} onSubmit={save}>
        <div className="flex flex-wrap items-start gap-x-8">
          <CheckboxField name="phoneChecked" label={t('profiles.sheet.phoneChecked')} />
          <CheckboxField name="idSeen" label={t('profiles.sheet.idSeen')} />
          <SubmitButton look="secondary">
            {t(row.changed.length > 0 ? 'profiles.checks.seen' : 'profiles.checks.save')}
          </SubmitButton>
        </div>
      </Form>
    </Section>
  );
}

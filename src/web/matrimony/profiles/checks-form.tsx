import type { ReactNode } from 'react';
import type { Checks, EarlierValue, ProfileRow } from '../../../shared/matrimony/profiles/contract.ts';
import { NOT_APPLICABLE } from '../../../shared/matrimony/profiles/profile-fields.ts';
import { formatPhone } from '../../../shared/platform/display.ts';
import { showDecision } from '../../core/inbox/decision.tsx';
import { api, type Output } from '../../platform/api.ts';
import { usePersistedForm } from '../../platform/persisted-form.ts';
import { t } from '../../platform/translate.ts';
import { CheckboxField } from '../../platform/ui/fields.tsx';
import { Form, SubmitButton } from '../../platform/ui/form.tsx';
import { Facts, Section } from '../../platform/ui/page.tsx';
import { Badge } from '../../platform/ui/status.tsx';

export function ChangedBadge({ changed }: ProfileRow): ReactNode {
  if (changed.length === 0) return null;
  const what = changed.map((change) => t(`profiles.checks.${change}`)).join(', ');
  return <Badge tone="wait">{t('profiles.checks.changed', { what })}</Badge>;
}

function formatValue(field: EarlierValue['field'], value: string): string {
  if (field === 'name') return value;
  return value === NOT_APPLICABLE
    ? t(`profiles.choices.${NOT_APPLICABLE}`)
    : formatPhone(value).replaceAll(' ', '\u00a0');
}

export function EarlierValues({ values }: { values: EarlierValue[] }): ReactNode {
  if (values.length === 0) return null;
  return (
    <Section title={t('profiles.checks.earlier')}>
      <Facts
        facts={values.map(({ field, was, now }) => [
          t(`labels.profile.${field}`),
          t('profiles.checks.wasNow', { was: formatValue(field, was), now: formatValue(field, now) }),
        ])}
      />
    </Section>
  );
}

export function ChecksForm({ row }: { row: Output<'GET /api/admin/profiles/{id}'> }): ReactNode {
  const { id, phoneChecked, idSeen, version, identityVersion } = row;
  const form = usePersistedForm<Checks>(`checks:${id}`, { phoneChecked, idSeen });

  async function save(checks: Checks): Promise<void> {
    const body = { ...checks, version, identityVersion };
    await showDecision(
      api('PUT /api/admin/profiles/{id}/checks', { params: { id }, body }),
      t('common.saved'),
    );
    form.markSaved(checks);
  }

  return (
    <Section title={t('profiles.checks.title')}>
      <p className="-my-3 text-soft">{t('profiles.checks.lead')}</p>
      <Form form={form} onSubmit={save}>
        <div className="flex flex-wrap items-start gap-x-8">
          <CheckboxField form={form} name="phoneChecked" label={t('profiles.sheet.phoneChecked')} />
          <CheckboxField form={form} name="idSeen" label={t('profiles.sheet.idSeen')} />
          <SubmitButton look="secondary">
            {t(row.changed.length > 0 ? 'profiles.checks.seen' : 'profiles.checks.save')}
          </SubmitButton>
        </div>
      </Form>
    </Section>
  );
}

import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { Criteria } from '../../../shared/contract/matching.ts';
import { api } from '../../platform/api.ts';
import { useKeptForm } from '../../platform/kept-form.ts';
import { refresh, useApi } from '../../platform/queries.ts';
import { t } from '../../platform/words.ts';
import { Form, SubmitButton } from '../../ui/form.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { BackLink, Page } from '../../ui/page.tsx';
import { toast } from '../../ui/toast.tsx';
import { useActingProfile } from '../accounts/session.ts';
import type { TypedCriteria } from './criteria-fields.tsx';
import { answeredCriteria, CriteriaFields, typedCriteria } from './criteria-fields.tsx';

function PreferencesForm({ saved }: { saved: Criteria }): ReactNode {
  const { profile, as } = useActingProfile();
  const form = useKeptForm(`preferences:${profile?.id}`, typedCriteria(saved));
  const navigate = useNavigate();

  async function save(typed: TypedCriteria): Promise<void> {
    await api('PUT /api/preferences', { query: { as }, body: answeredCriteria(typed) });
    form.markSaved();
    toast(t('common.saved'));
    await refresh('/api/');
    await navigate(`/matrimony?sort=fit${as ? `&as=${as}` : ''}`);
  }
  return (
    <Form form={form} onSubmit={save}>
      <div className="card stack">
        <CriteriaFields />
      </div>
      <SubmitButton className="min-w-36 self-start">{t('common.save')}</SubmitButton>
    </Form>
  );
}

export function PreferencesPage(): ReactNode {
  const { as, search } = useActingProfile();
  return (
    <Page
      narrow
      title={t('matching.preferences.title')}
      lead={t('matching.preferences.lead')}
      above={<BackLink to={`/matrimony${search}`}>{t('common.back')}</BackLink>}
    >
      <Loaded query={useApi('GET /api/preferences', { query: { as } })}>
        {(saved) => <PreferencesForm saved={saved} />}
      </Loaded>
    </Page>
  );
}

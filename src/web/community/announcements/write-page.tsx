import { type ReactNode, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { useSearchParams } from 'react-router';
import type { ManagedAnnouncement, Rite } from '../../../shared/community/announcements/contract.ts';
import { useAccount } from '../../core/accounts/session.ts';
import { newRequestId } from '../../core/payments/request-id.ts';
import { dotted } from '../../core/people/words.ts';
import { api } from '../../platform/api.ts';
import { useNavigate } from '../../platform/navigation.ts';
import { clearPersistedForm, usePersistedForm } from '../../platform/persisted-form.ts';
import { refresh, useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import type { DescribeField } from '../../platform/ui/conflicts.tsx';
import { CheckboxField, SelectField, TextField } from '../../platform/ui/fields.tsx';
import { Fold } from '../../platform/ui/fold.tsx';
import { Form } from '../../platform/ui/form.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { Page } from '../../platform/ui/page.tsx';
import { toast } from '../../platform/ui/toast.tsx';
import { FileAndSubmit } from './file-field.tsx';
import { blank, bodyOf, fieldsOf, type NoticeFields } from './form.ts';
import { type FormProps, KindField, WordFields } from './notice-fields.tsx';
import { SwitchedOffNote } from './switched-off.tsx';

const describe: DescribeField = (field, value) => {
  if (field === 'file') return { label: t('announcements.form.file') };
  if (field !== 'rites') return {};
  const rites: Rite[] = JSON.parse(String(value));
  return { text: rites.map((rite) => Object.values(rite).join(' ')).join('\n') };
};

function FundField({ form }: FormProps): ReactNode {
  const funds = useApi('GET /api/admin/announcement-funds').data?.items ?? [];
  if (funds.length === 0) return null;
  return (
    <SelectField
      form={form}
      name="fundId"
      label={t('common.optional', { label: t('announcements.form.fund') })}
      blank={t('common.none')}
      options={funds.map(({ id, name }) => ({ value: id, label: name }))}
    />
  );
}

function Showing({ form }: FormProps): ReactNode {
  const [isPublic, isPinned] = useWatch({ control: form.control, name: ['isPublic', 'isPinned'] });
  const audience = t(isPublic ? 'announcements.forEveryone' : 'announcements.forMembers');
  return (
    <Fold
      title={t('announcements.form.showing')}
      summary={dotted(audience, isPinned && t('announcements.pinned'))}
    >
      <CheckboxField form={form} name="isPublic" label={t('announcements.form.isPublic')} />
      <CheckboxField form={form} name="isPinned" label={t('announcements.form.isPinned')} />
      <TextField
        form={form}
        name="endsOn"
        type="date"
        className="max-w-64"
        label={t('common.optional', { label: t('announcements.form.endsOn') })}
      />
    </Fold>
  );
}

function NoticeForm({ notice }: { notice?: ManagedAnnouncement }): ReactNode {
  const name = `notice:${notice?.id ?? 'new'}`;
  const [requestId] = useState(newRequestId);
  const form = usePersistedForm(name, notice ? fieldsOf(notice) : blank, { requestId });
  const kind = useWatch({ control: form.control, name: 'kind' });
  const { hasAnnouncements } = useAccount();
  const navigate = useNavigate();

  async function save(fields: NoticeFields): Promise<void> {
    const body = { ...bodyOf(fields), version: notice?.version };
    const { id } = notice ?? (await api('POST /api/admin/announcements', { body }));
    if (notice) await api('PUT /api/admin/announcements/{id}', { params: { id }, body });
    form.markSaved();
    await refresh('announcements');
    clearPersistedForm(name);
    toast(t(notice || !hasAnnouncements ? 'common.saved' : 'announcements.states.published'));
    await navigate(`/admin/manage/notices/notice?id=${id}`, { replace: true });
  }

  return (
    <div className="card">
      <Form form={form} onSubmit={save} describe={describe}>
        {notice?.status !== 'published' && notice?.status !== 'withdrawn' && <KindField form={form} />}
        <WordFields form={form} />
        {kind === 'appeal' && <FundField form={form} />}
        <FileAndSubmit submit={t(notice ? 'common.save' : 'announcements.publish')}>
          <Showing form={form} />
          {notice?.status === 'published' && hasAnnouncements && (
            <CheckboxField form={form} name="tellsAgain" label={t('announcements.form.tellsAgain')} />
          )}
          {!notice && hasAnnouncements && <p className="text-soft">{t('announcements.tellsMembers')}</p>}
        </FileAndSubmit>
      </Form>
    </div>
  );
}

function EditForm({ id }: { id: string }): ReactNode {
  const query = useApi('GET /api/admin/announcements/{id}', { params: { id } });
  return <Loaded query={query}>{(notice) => <NoticeForm key={id} notice={notice} />}</Loaded>;
}

export function WritePage(): ReactNode {
  const id = useSearchParams()[0].get('id');
  return (
    <Page
      narrow
      title={t(id ? 'announcements.edit' : 'announcements.write')}
      back={id ? `/admin/manage/notices/notice?id=${id}` : '/admin/manage/notices'}
    >
      <SwitchedOffNote />
      {id ? <EditForm id={id} /> : <NoticeForm />}
    </Page>
  );
}

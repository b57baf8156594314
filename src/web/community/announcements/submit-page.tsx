import { type ReactNode, useState } from 'react';
import type { TrackedAnnouncement } from '../../../shared/community/announcements/contract.ts';
import { newRequestId } from '../../core/payments/request-id.ts';
import { api } from '../../platform/api.ts';
import { clearPersistedForm, usePersistedForm } from '../../platform/persisted-form.ts';
import { refetch, usePagedApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';
import { confirm } from '../../platform/ui/confirm.tsx';
import { Form } from '../../platform/ui/form.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { More } from '../../platform/ui/more.tsx';
import { Page } from '../../platform/ui/page.tsx';
import { PagedList } from '../../platform/ui/paged-list.tsx';
import { Row, Rows } from '../../platform/ui/rows.tsx';
import { toast } from '../../platform/ui/toast.tsx';
import { FileAndSubmit } from './file-field.tsx';
import { blank, bodyOf, type NoticeFields } from './form.ts';
import { KindAndDay } from './kinds.tsx';
import { KindField, WordFields } from './notice-fields.tsx';
import { StateBadge, stateOf } from './state.tsx';

const FORM = 'submitNotice';

function askToDelete({ id, title }: TrackedAnnouncement): void {
  confirm({
    text: t('announcements.deleteConfirm', { title }),
    async run() {
      await api('DELETE /api/my-announcements/{id}', { params: { id } });
      await refetch('GET /api/my-announcements');
    },
  });
}

function Submission(notice: TrackedAnnouncement): ReactNode {
  const { id, title, text, reason, status } = notice;
  return (
    <Row
      to={stateOf(notice) === 'published' ? `/notice?id=${id}` : undefined}
      title={title}
      lines={[
        status === 'declined' && text,
        <KindAndDay key="day" {...notice} />,
        reason && t('common.reasonGiven', { reason }),
      ]}
      end={
        (status === 'waiting' || status === 'declined') && (
          <More compact of={title}>
            <Button onClick={() => askToDelete(notice)}>{t('announcements.delete')}</Button>
          </More>
        )
      }
    >
      <StateBadge {...notice} />
    </Row>
  );
}

function SubmitForm({ onSent }: { onSent(): void }): ReactNode {
  const [requestId] = useState(newRequestId);
  const form = usePersistedForm(FORM, blank, { requestId });
  async function submit(fields: NoticeFields): Promise<void> {
    await api('POST /api/my-announcements', { body: bodyOf(fields) });
    await refetch('GET /api/my-announcements');
    clearPersistedForm(FORM);
    toast(t('announcements.submit.sent'));
    onSent();
  }
  return (
    <div className="card">
      <Form form={form} onSubmit={submit}>
        <KindField form={form} />
        <WordFields form={form} />
        <FileAndSubmit submit={t('announcements.submit.send')} />
      </Form>
    </div>
  );
}

export function SubmitPage(): ReactNode {
  const query = usePagedApi('GET /api/my-announcements', {});
  const [isWriting, setWriting] = useState(false);
  return (
    <Page
      narrow
      back="/notices"
      backLabel={t('announcements.all')}
      title={t('announcements.submit.title')}
      lead={t('announcements.submit.lead')}
    >
      <Loaded query={query}>
        {({ pages }) =>
          isWriting || !pages[0]?.items.length ? (
            <SubmitForm onSent={() => setWriting(false)} />
          ) : (
            <>
              <PagedList query={query} empty="" more={t('common.table.earlier')}>
                {(notices) => (
                  <Rows>
                    {notices.map((notice) => (
                      <Submission key={notice.id} {...notice} />
                    ))}
                  </Rows>
                )}
              </PagedList>
              <Button onClick={() => setWriting(true)}>{t('announcements.submit.another')}</Button>
            </>
          )
        }
      </Loaded>
    </Page>
  );
}

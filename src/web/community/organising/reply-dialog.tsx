import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { type Heads, headsOf, NOBODY } from '../../../shared/community/events/replies.ts';
import type { ReplyRow } from '../../../shared/community/organising/contract.ts';
import { api } from '../../platform/api.ts';
import { refresh } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { ActionButton } from '../../platform/ui/action-button.tsx';
import { Button } from '../../platform/ui/button.tsx';
import { closeDialog, Dialog } from '../../platform/ui/dialog.tsx';
import { Form, SubmitButton } from '../../platform/ui/form.tsx';
import { toast } from '../../platform/ui/toast.tsx';
import { HeadSteppers } from '../events/head-steppers.tsx';

export function ReplyDialog({ eventId, row }: { eventId: string; row: ReplyRow }): ReactNode {
  const { personId, version } = row;
  const name = row.name ?? '';
  const { adults, children, guests } = headsOf(row) > 0 ? row : { ...NOBODY, adults: 1 };
  const form = useForm<Heads>({ defaultValues: { adults, children, guests } });
  const isComing = headsOf(form.watch()) > 0;
  async function save(heads: Heads): Promise<void> {
    const { status } = await api('POST /api/admin/calendar/events/{id}/replies', {
      params: { id: eventId },
      body: { ...heads, personId: personId ?? '', version },
    }).finally(() => refresh('eventReplies'));
    toast(t(`organising.reply.saved.${status}`, { name }));
    closeDialog();
  }
  return (
    <Dialog title={t('organising.reply.title', { name })}>
      <Form form={form} onSubmit={save}>
        <HeadSteppers form={form} />
        <div className="actions max-sm:*:grow">
          <SubmitButton>{t(isComing ? 'organising.reply.save' : 'events.notComing')}</SubmitButton>
          {isComing && (
            <ActionButton look="plain" run={() => save(NOBODY)}>
              {t('events.notComing')}
            </ActionButton>
          )}
          <Button look="text" onClick={closeDialog}>
            {t('common.cancel')}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}

import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import type { ReplyRow } from '../../../shared/community/organising/contract.ts';
import { headKinds } from '../../../shared/community/organising/filters.ts';
import { api } from '../../platform/api.ts';
import { refresh } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { SubmitOrCancel } from '../../platform/ui/confirm.tsx';
import { closeDialog, Dialog } from '../../platform/ui/dialog.tsx';
import { Choice, TextField } from '../../platform/ui/fields.tsx';
import { Form } from '../../platform/ui/form.tsx';
import { toast } from '../../platform/ui/toast.tsx';

type Values = Record<(typeof headKinds)[number], string> & { isAbsent: boolean };

export function ReplyDialog({ eventId, row }: { eventId: string; row: ReplyRow }): ReactNode {
  const { personId, version, adults, children, guests } = row;
  const name = row.name ?? '';
  const form = useForm<Values>({
    defaultValues: {
      adults: String(adults + children + guests > 0 ? adults : 1),
      children: String(children),
      guests: String(guests),
      isAbsent: false,
    },
  });
  async function save({ isAbsent, ...typed }: Values): Promise<void> {
    const heads = isAbsent
      ? { adults: 0 }
      : { adults: typed.adults || 0, children: typed.children || 0, guests: typed.guests || 0 };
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
        {!form.watch('isAbsent') && (
          <div className="grid grid-cols-3 items-end gap-2">
            {headKinds.map((kind) => (
              <TextField
                key={kind}
                form={form}
                name={kind}
                label={t(`organising.${kind}`)}
                inputMode="numeric"
              />
            ))}
          </div>
        )}
        <Choice label={t('organising.filters.notComing')} {...form.register('isAbsent')} />
        <SubmitOrCancel>{t('organising.reply.save')}</SubmitOrCancel>
      </Form>
    </Dialog>
  );
}

import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import type { Confirmation, RequestRow } from '../../../shared/community/joining/contract.ts';
import { PersonPicker, searchRegister } from '../../core/people/person-picker.tsx';
import { ApiError, api, refusal } from '../../platform/api.ts';
import { refresh } from '../../platform/queries.ts';
import { errorText, t } from '../../platform/translate.ts';
import { ConfirmDialog, confirm, SubmitOrCancel } from '../../platform/ui/confirm.tsx';
import { Dialog, openDialog } from '../../platform/ui/dialog.tsx';
import { Form } from '../../platform/ui/form.tsx';
import { toast } from '../../platform/ui/toast.tsx';

/** The refusals that the committee may overrule, and how. */
const overruling: Record<string, Partial<Confirmation>> = {
  formerMember: { admit: true },
  joinPhoneUnknown: { acceptsPhone: true },
};

/** Gives the dialog that must be answered first, if the server has a doubt. */
async function sendConfirmation(id: string, body: Confirmation): Promise<ReactNode> {
  try {
    await api('POST /api/admin/join-requests/{id}/confirm', { params: { id }, body });
  } catch (error) {
    if (!(error instanceof ApiError) || !overruling[error.problem.code]) throw error;
    const overruled = { ...body, ...overruling[error.problem.code] };
    return (
      <ConfirmDialog
        key={error.problem.code}
        text={errorText(error.problem)}
        reversible
        run={() => sendConfirmation(id, overruled)}
        next={(doubt) => doubt}
      />
    );
  }
  toast(t('joining.requests.confirmed'));
  await refresh('joining');
  return null;
}

export async function confirmAs({ id }: RequestRow, personId: string): Promise<void> {
  const doubt = await sendConfirmation(id, { personId });
  // Without one, a dialog that was opened meanwhile for the next request stays.
  if (doubt) openDialog(doubt);
}

export function confirmAsNew({ id, name }: RequestRow): void {
  confirm({
    text: t('joining.requests.addConfirm', { name }),
    reversible: true,
    run: () => sendConfirmation(id, { personId: null }),
    next: (doubt) => doubt,
  });
}

export function confirmDecline({ id, name }: RequestRow): void {
  confirm({
    text: t('joining.requests.declineConfirm', { name }),
    run: () =>
      api('POST /api/admin/join-requests/{id}/decline', { params: { id } }).then(() => refresh('joining')),
  });
}

export function PickDialog({ request }: { request: RequestRow }): ReactNode {
  const form = useForm({ defaultValues: { personId: '' } });
  async function submit({ personId }: { personId: string }): Promise<void> {
    if (!personId) throw refusal('choiceRequired');
    openDialog(await sendConfirmation(request.id, { personId }));
  }
  return (
    <Dialog title={t('joining.requests.who', { name: request.name })}>
      <Form form={form} onSubmit={submit}>
        <PersonPicker name="personId" label={t('joining.requests.pick')} search={searchRegister} />
        <SubmitOrCancel>{t('joining.requests.confirm')}</SubmitOrCancel>
      </Form>
    </Dialog>
  );
}

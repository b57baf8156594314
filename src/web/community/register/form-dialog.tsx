import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { useDialogForm } from '../../platform/dialog-form.ts';
import type { PersistedForm } from '../../platform/persisted-form.ts';
import { refresh } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { SubmitOrCancel } from '../../platform/ui/confirm.tsx';
import { closeDialog, Dialog } from '../../platform/ui/dialog.tsx';
import { Form } from '../../platform/ui/form.tsx';
import { toast } from '../../platform/ui/toast.tsx';

interface FormDialogProps<Fields extends FieldValues> {
  title: string;
  /** What is typed is kept under this name until the dialog closes. */
  name: string;
  saved: Fields;
  save(form: PersistedForm<Fields>): Promise<unknown>;
  children(form: PersistedForm<Fields>): ReactNode;
}

/** A form that changes the register. */
export function FormDialog<Fields extends FieldValues>({
  title,
  name,
  saved,
  save,
  children,
}: FormDialogProps<Fields>): ReactNode {
  const form = useDialogForm(name, saved);
  async function submit(): Promise<void> {
    await save(form);
    await refresh('register');
    closeDialog();
    toast(t('common.saved'));
  }
  return (
    <Dialog title={title}>
      <Form form={form} onSubmit={submit}>
        {children(form)}
        <SubmitOrCancel>{t('common.save')}</SubmitOrCancel>
      </Form>
    </Dialog>
  );
}

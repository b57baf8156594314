// The type check runs this test: each marked line must be a type error.
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { confirm, ReasonField } from './confirm.tsx';
import { CheckboxField, TextField } from './fields.tsx';

export function NamesAreChecked(): ReactNode {
  const form = useForm({ defaultValues: { title: '', author: { name: '' } } });
  confirm({
    text: '',
    defaults: { isUrgent: false },
    // @ts-expect-error The dialog's values have no such name.
    fields: (dialog) => <CheckboxField form={dialog} name="urgent" label="" />,
    run: async () => undefined,
  });
  return (
    <>
      <TextField form={form} name="title" label="" />
      <TextField form={form} name="author.name" label="" />
      {/* @ts-expect-error The name is misspelt. */}
      <TextField form={form} name="titel" label="" />
      {/* @ts-expect-error The form lacks the name that the component needs. */}
      <ReasonField form={form} />
    </>
  );
}

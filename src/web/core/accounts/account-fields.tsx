import type { ReactNode } from 'react';
import { t } from '../../platform/translate.ts';
import { PasswordField, TextField, verbatim } from '../../platform/ui/fields.tsx';

/** Not type="email": that would have the browser rewrite what is typed. */
export const emailInput = { inputMode: 'email', autoComplete: 'email', ...verbatim } as const;

export const blankAccount = {
  name: '',
  username: '',
  email: '',
  phone: '',
  password: '',
  confirmPassword: '',
};

export function IdentityFields({ prefix = '' }: { prefix?: string }): ReactNode {
  return (
    <>
      <TextField name={`${prefix}name`} label={t('labels.account.name')} autoComplete="name" />
      <TextField
        name={`${prefix}username`}
        label={t('labels.account.username')}
        hint={t('accounts.usernameHint')}
        autoComplete="nickname"
        {...verbatim}
      />
      <TextField name={`${prefix}email`} label={t('labels.account.email')} {...emailInput} />
      <TextField
        name={`${prefix}phone`}
        label={t('labels.account.phone')}
        hint={t('accounts.phoneHint')}
        type="tel"
        autoComplete="tel"
      />
    </>
  );
}

export function NewPasswordFields({ prefix = '', label }: { prefix?: string; label: string }): ReactNode {
  return (
    <>
      <PasswordField isNew name={`${prefix}password`} label={label} hint={t('accounts.passwordHint')} />
      <PasswordField isNew name={`${prefix}confirmPassword`} label={t('accounts.confirmPassword')} />
    </>
  );
}

import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../platform/api.ts';
import { useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { confirm } from '../../platform/ui/confirm.tsx';
import type { FormWith } from '../../platform/ui/field-frame.tsx';
import { CheckboxField, PasswordField } from '../../platform/ui/fields.tsx';
import { toast } from '../../platform/ui/toast.tsx';
import { useAssociation } from '../association/association.ts';
import { confirmDecision } from '../inbox/confirm-decision.ts';
import { endSession } from './session.ts';

export interface Named {
  id: string;
  name: string;
}

export function WhatIsKept(): ReactNode {
  return <p className="text-soft">{t('erasure.kept', { days: useAssociation().retentionDays })}</p>;
}

interface RegisterEntryProps {
  form: FormWith<'eraseEntry'>;
  label: string;
  query: UseQueryResult<{ staysInRegister: boolean }>;
}

/** If the server cannot be asked, it says what may stay. */
function RegisterEntry({ form, label, query }: RegisterEntryProps): ReactNode {
  const { hasDirectory } = useAssociation();
  if (!(query.data?.staysInRegister ?? query.isError)) return null;
  return (
    <div>
      <p>{t('erasure.entry.stays', { hasDirectory: String(hasDirectory) })}</p>
      <CheckboxField form={form} name="eraseEntry" label={label} />
    </div>
  );
}

function OwnEntry({ form }: Pick<RegisterEntryProps, 'form'>): ReactNode {
  return (
    <RegisterEntry form={form} label={t('erasure.entry.ask')} query={useApi('GET /api/account/deletion')} />
  );
}

function TheirEntry({ form, id }: Pick<RegisterEntryProps, 'form'> & { id: string }): ReactNode {
  const query = useApi('GET /api/admin/accounts/{id}/deletion', { params: { id } });
  return <RegisterEntry form={form} label={t('erasure.entry.erase')} query={query} />;
}

export function deleteOwnAccount({ name }: Named): void {
  confirm({
    text: t('erasure.account.confirm', { name }),
    content: <WhatIsKept />,
    defaults: { password: '', eraseEntry: false },
    fields: (form) => (
      <>
        <OwnEntry form={form} />
        <PasswordField form={form} name="password" label={t('common.password')} />
      </>
    ),
    async run(body) {
      await api('POST /api/account/deletion', { body });
      toast(t('erasure.account.done'));
      endSession();
    },
  });
}

export function removeAccount({ id, name }: Named, onRemoved?: () => void): void {
  confirmDecision({
    text: t('erasure.account.confirm', { name }),
    content: <WhatIsKept />,
    defaults: { eraseEntry: false },
    fields: (form) => <TheirEntry form={form} id={id} />,
    run: ({ eraseEntry }) =>
      api('DELETE /api/admin/accounts/{id}', {
        params: { id },
        query: { eraseEntry: eraseEntry ? 'true' : undefined },
      }),
    done: t('erasure.account.removed'),
    onDone: onRemoved,
  });
}

import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import type { AdminRow } from '../../../shared/core/committee/contract.ts';
import { fold } from '../../../shared/platform/text.ts';
import { api } from '../../platform/api.ts';
import { formatDay } from '../../platform/dates.ts';
import { useTableApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';
import { askToConfirm, confirm } from '../../platform/ui/confirm.tsx';
import { CheckboxField, noAutocorrect, TextField } from '../../platform/ui/fields.tsx';
import { Form, SubmitButton } from '../../platform/ui/form.tsx';
import { AdminPage } from '../../platform/ui/page.tsx';
import { actionsColumn, type Column, idColumn, Table, useTableQuery } from '../../platform/ui/table.tsx';
import { showDecision } from '../inbox/decision.tsx';

/** Puts a name to what was typed, so that a typo in a username does not promote a stranger. */
async function nameOf(login: string): Promise<string> {
  const { rows } = await api('GET /api/admin/accounts', { query: { q: login } });
  const match = rows.find(({ username, email }) => [username, email].includes(fold(login)));
  return match ? t('admins.named', { name: match.name, login }) : login;
}

function AddAdminForm(): ReactNode {
  const form = useForm({ defaultValues: { login: '', paymentsOnly: false } });

  async function add(body: { login: string; paymentsOnly: boolean }): Promise<void> {
    const login = body.login.trim();
    if (
      login &&
      !(await askToConfirm(
        t(body.paymentsOnly ? 'admins.limitConfirm' : 'admins.addConfirm', { name: await nameOf(login) }),
      ))
    )
      return;
    await showDecision(api('POST /api/admin/admins', { body }), t('admins.added'));
    form.reset();
  }

  return (
    <div className="card">
      <Form form={form} onSubmit={add} failure="addAdminFailed">
        <div className="actions items-end">
          <div className="max-w-xl grow basis-64">
            <TextField
              form={form}
              name="login"
              label={t('admins.login')}
              hint={t('admins.loginHint')}
              autoComplete="off"
              {...noAutocorrect}
            />
          </div>
          <SubmitButton className="min-h-12">{t('admins.add')}</SubmitButton>
        </div>
        <div className="-my-3">
          <CheckboxField form={form} name="paymentsOnly" label={t('admins.paymentsOnly')} />
        </div>
      </Form>
    </div>
  );
}

function Actions({ id, name, paymentsOnly }: AdminRow): ReactNode {
  const switchRights = (): void =>
    confirm({
      text: t(paymentsOnly ? 'admins.addConfirm' : 'admins.limitConfirm', { name }),
      reversible: true,
      run: () =>
        showDecision(
          api('PATCH /api/admin/admins/{id}', { params: { id }, body: { paymentsOnly: !paymentsOnly } }),
          t('common.saved'),
        ),
    });
  const remove = (): void =>
    confirm({
      text: t('admins.removeConfirm', { name }),
      failure: 'removeAdminFailed',
      run: () => showDecision(api('DELETE /api/admin/admins/{id}', { params: { id } }), t('admins.removed')),
    });
  return (
    <>
      <Button look="danger" onClick={remove}>
        {t('common.remove')}
      </Button>
      <Button look="text" onClick={switchRights}>
        {t(paymentsOnly ? 'admins.widen' : 'admins.limit')}
      </Button>
    </>
  );
}

export function AdminsPage(): ReactNode {
  const columns: Column<AdminRow>[] = [
    idColumn(),
    {
      header: t('labels.account.name'),
      bare: true,
      className: 'font-semibold font-serif text-lg max-lg:-order-1',
      cell: ({ name, paymentsOnly }) => (
        <>
          <p>{name}</p>
          {paymentsOnly && (
            <p className="font-normal font-sans text-base text-soft">{t('admins.paymentsOnly')}</p>
          )}
        </>
      ),
    },
    { header: t('labels.account.email'), cell: ({ email }) => email ?? t('common.none') },
    { header: t('admins.joinDate'), cell: ({ adminSince }) => formatDay(adminSince) },
    { header: t('admins.addedBy'), cell: ({ addedBy }) => addedBy ?? t('common.none') },
    actionsColumn(Actions),
  ];
  return (
    <AdminPage title={t('admins.title')}>
      <AddAdminForm />
      <Table
        query={useTableApi('GET /api/admin/admins', { query: useTableQuery() })}
        columns={columns}
        keyOf={({ id }) => id}
        searchFor={t('admins.search')}
      />
    </AdminPage>
  );
}

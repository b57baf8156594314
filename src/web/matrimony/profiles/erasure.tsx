import { type Named, WhatIsKept } from '../../core/accounts/erasure.tsx';
import { showDecision } from '../../core/inbox/decision.tsx';
import { api } from '../../platform/api.ts';
import { t } from '../../platform/translate.ts';
import { confirm } from '../../platform/ui/confirm.tsx';
import { CheckboxField } from '../../platform/ui/fields.tsx';

export function removeProfile({ id, name }: Named, only?: 'approved'): void {
  confirm({
    text: t('erasure.profile.confirm', { name }),
    content: <WhatIsKept />,
    run: () =>
      showDecision(
        api('DELETE /api/admin/profiles/{id}', { params: { id }, query: { only } }),
        t('erasure.profile.done'),
      ),
  });
}

export function restartProfile({ id, name }: Named): void {
  confirm({
    text: t('erasure.restart.confirm', { name }),
    reversible: true,
    defaults: { newFee: false },
    fields: (form) => (
      <CheckboxField
        form={form}
        name="newFee"
        label={t('erasure.restart.newFee')}
        hint={t('erasure.restart.feeHint')}
      />
    ),
    run: (body) =>
      showDecision(
        api('POST /api/admin/profiles/{id}/restart', { params: { id }, body }),
        t('erasure.restart.done'),
      ),
  });
}

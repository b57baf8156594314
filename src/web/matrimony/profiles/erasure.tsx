import { type Named, WhatIsKept } from '../../core/accounts/erasure.tsx';
import { confirmDecision } from '../../core/inbox/confirm-decision.ts';
import { api } from '../../platform/api.ts';
import { t } from '../../platform/translate.ts';
import { CheckboxField } from '../../platform/ui/fields.tsx';

export function removeProfile({ id, name }: Named, only?: 'approved'): void {
  confirmDecision({
    text: t('erasure.profile.confirm', { name }),
    content: <WhatIsKept />,
    run: () => api('DELETE /api/admin/profiles/{id}', { params: { id }, query: { only } }),
    done: t('erasure.profile.done'),
  });
}

export function restartProfile({ id, name }: Named): void {
  confirmDecision({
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
    run: (body) => api('POST /api/admin/profiles/{id}/restart', { params: { id }, body }),
    done: t('erasure.restart.done'),
  });
}

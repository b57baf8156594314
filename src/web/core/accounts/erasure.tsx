import type { ReactNode } from 'react';
import { api } from '../../platform/api.ts';
import { t } from '../../platform/translate.ts';
import { confirmWithPassword } from '../../platform/ui/confirm.tsx';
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

export function deleteOwnAccount({ name }: Named): void {
  confirmWithPassword({
    text: t('erasure.account.confirm', { name }),
    content: <WhatIsKept />,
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
    run: () => api('DELETE /api/admin/accounts/{id}', { params: { id } }),
    done: t('erasure.account.removed'),
    onDone: onRemoved,
  });
}

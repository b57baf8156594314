import type { Stage } from '../../../shared/matrimony/profiles/stages.ts';
import { leave } from '../../core/accounts/session.ts';
import { useAssociation } from '../../core/association/association.ts';
import { showDecision } from '../../core/inbox/decision.tsx';
import { api } from '../../platform/api.ts';
import { forgetForm } from '../../platform/kept-form.ts';
import { refresh } from '../../platform/queries.ts';
import { useSecondTry } from '../../platform/second-try.ts';
import { t } from '../../platform/translate.ts';
import { confirm, confirmWithPassword } from '../../platform/ui/confirm.tsx';
import { CheckboxField } from '../../platform/ui/fields.tsx';
import { Note } from '../../platform/ui/status.tsx';
import { toast } from '../../platform/ui/toast.tsx';

interface Named {
  id: string;
  name: string;
}

interface Erasure {
  deleteOwnAccount(account: Named): void;
  deleteOwnProfile(profile: Named & { stage: Stage }): void;
  removeAccount(account: Named, onRemoved?: () => void): void;
  removeProfile(profile: Named, only?: 'approved'): void;
  restartProfile(profile: Named): void;
}

function requireGone(profileId: string): (refusal: unknown) => Promise<undefined> {
  return async (refusal) => {
    const { profiles } = await api('GET /api/session');
    if (profiles.some(({ id, stage }) => id === profileId && stage !== 'deleted')) throw refusal;
  };
}

/** The confirmations that end an account or a profile. Each says what goes and what stays. */
export function useErasure(): Erasure {
  const kept = <p className="text-soft">{t('erasure.kept', { days: useAssociation().retentionDays })}</p>;
  const secondTry = useSecondTry();
  return {
    deleteOwnAccount: ({ name }) =>
      confirmWithPassword({
        text: t('erasure.account.confirm', { name }),
        content: kept,
        async run(body) {
          await api('POST /api/account/deletion', { body });
          toast(t('erasure.account.done'));
          leave();
        },
      }),

    deleteOwnProfile: ({ id, name, stage }) =>
      confirm({
        text: t('erasure.profile.confirm', { name }),
        content: (
          <>
            {stage === 'suspended' && <Note tone="wait">{t('erasure.profile.suspended')}</Note>}
            {kept}
          </>
        ),
        async run() {
          await secondTry(() => api('DELETE /api/profiles/{id}', { params: { id } }), requireGone(id));
          for (const form of ['draft', 'profile']) forgetForm(`${form}:${id}`);
          toast(t('erasure.profile.done'));
          await refresh('/api/');
        },
      }),

    removeAccount: ({ id, name }, onRemoved) =>
      confirm({
        text: t('erasure.account.confirm', { name }),
        content: kept,
        run: () =>
          showDecision(
            api('DELETE /api/admin/accounts/{id}', { params: { id } }),
            t('erasure.account.removed'),
          ).then(onRemoved),
      }),

    removeProfile: ({ id, name }, only) =>
      confirm({
        text: t('erasure.profile.confirm', { name }),
        content: kept,
        run: () =>
          showDecision(
            api('DELETE /api/admin/profiles/{id}', { params: { id }, query: { only } }),
            t('erasure.profile.done'),
          ),
      }),

    restartProfile: ({ id, name }) =>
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
      }),
  };
}

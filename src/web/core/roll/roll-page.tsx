import type { ComponentType, ReactNode } from 'react';
import type { ExportKind } from '../../../shared/core/roll/roll.ts';
import type { Permission } from '../../../shared/platform/permissions.ts';
import { ApiError, api, download, type Output } from '../../platform/api.ts';
import type { AdditionsTo } from '../../platform/feature.ts';
import { usePersistedForm } from '../../platform/persisted-form.ts';
import { refresh, useApi } from '../../platform/queries.ts';
import { errorText, t } from '../../platform/translate.ts';
import { ActionButton } from '../../platform/ui/action-button.tsx';
import { Added } from '../../platform/ui/added.tsx';
import { Button, ButtonLink } from '../../platform/ui/button.tsx';
import { askToConfirm, confirm } from '../../platform/ui/confirm.tsx';
import { openDialog } from '../../platform/ui/dialog.tsx';
import { TextField } from '../../platform/ui/fields.tsx';
import { Form, SubmitButton } from '../../platform/ui/form.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { More } from '../../platform/ui/more.tsx';
import { Page, Section } from '../../platform/ui/page.tsx';
import { Rows } from '../../platform/ui/rows.tsx';
import { Note } from '../../platform/ui/status.tsx';
import { toast } from '../../platform/ui/toast.tsx';
import { emailInput } from '../accounts/account-fields.tsx';
import { useAccount } from '../accounts/session.ts';
import { useAssociation } from '../association/association.ts';
import { NewerWording } from '../terms/newer-wording.tsx';
import { ExportButtons } from './export-buttons.tsx';
import { ImportSection } from './import-section.tsx';
import { InvitationDialog } from './invitation-dialog.tsx';

const blank = { name: '', phone: '', email: '' };

function EnrolSection(): ReactNode {
  const form = usePersistedForm('enrol', blank);
  async function enrol(body: typeof blank): Promise<void> {
    const made = await api('POST /api/admin/enrolments', { body }).catch(async (error: unknown) => {
      if (!(error instanceof ApiError) || error.problem.code !== 'formerMember') throw error;
      if (!(await askToConfirm(errorText(error.problem)))) throw error;
      return api('POST /api/admin/enrolments', { body: { ...body, admit: true } });
    });
    form.reset(blank);
    openDialog(<InvitationDialog name={body.name} {...made} />);
    await refresh('accounts');
  }
  return (
    <Section title={t('roll.enrol.title')}>
      <Form form={form} onSubmit={enrol}>
        <TextField form={form} name="name" label={t('labels.account.name')} autoComplete="off" />
        <TextField form={form} name="phone" label={t('labels.account.phone')} type="tel" autoComplete="off" />
        <TextField
          form={form}
          name="email"
          label={t('common.optional', { label: t('labels.account.email') })}
          {...emailInput}
          autoComplete="off"
        />
        <SubmitButton look="secondary" className="self-start">
          {t('roll.enrol.submit')}
        </SubmitButton>
      </Form>
    </Section>
  );
}

function confirmMailing(): void {
  confirm({
    text: t('roll.invite.mailConfirm'),
    run: async () =>
      toast(
        t(
          'roll.invite.mailed',
          await api('POST /api/admin/invitations/mail', { body: { onlyUnreached: true } }),
        ),
      ),
  });
}

function InviteSection({
  notJoined,
  withEmail,
  isLocal,
  children,
}: Output<'GET /api/admin/roll'> & { children: ReactNode }): ReactNode {
  const { sendsMail } = useAssociation();
  return (
    <Section title={t('roll.invite.title')}>
      <p className="-mt-3">{t('roll.invite.count', { count: notJoined })}</p>
      {isLocal && <Note tone="wait">{t('roll.invite.local')}</Note>}
      {notJoined > 0 && (
        <div className="actions">
          {children}
          <ActionButton
            look="secondary"
            run={() => download('POST /api/admin/invitations/slips', { body: {} })}
          >
            {t('roll.invite.print')}
          </ActionButton>
          <More compact of={t('roll.invite.title')}>
            {sendsMail && withEmail > 0 && (
              <Button onClick={confirmMailing}>{t('roll.invite.mail', { count: withEmail })}</Button>
            )}
            <ButtonLink to="/admin/manage/user?status=notJoined">{t('roll.invite.notJoined')}</ButtonLink>
          </More>
        </div>
      )}
    </Section>
  );
}

declare module '../../platform/feature.ts' {
  interface Slots {
    '/admin/manage/roll': { permission: Permission; exportKind?: ExportKind; WayToInvite?: ComponentType };
  }
}

export function RollPage({ additions }: AdditionsTo<'/admin/manage/roll'>): ReactNode {
  const { permissions } = useAccount();
  const permitted = additions.filter(({ permission }) => permissions.includes(permission));
  const kinds: ExportKind[] = ['members', ...permitted.flatMap(({ exportKind }) => exportKind ?? [])];
  return (
    <Page title={t('roll.title')}>
      <NewerWording />
      <Loaded query={useApi('GET /api/admin/roll')}>
        {(roll) => (
          <div className="grid items-start gap-5 lg:grid-cols-2">
            <div className="stack min-w-0">
              <ImportSection imports={roll.imports} />
              <InviteSection {...roll}>
                <Added parts={permitted.map(({ WayToInvite }) => WayToInvite)} />
              </InviteSection>
            </div>
            <div className="stack min-w-0">
              <EnrolSection />
              <Section title={t('roll.export.title')}>
                <p className="-mt-3 text-soft">{t('roll.export.lead')}</p>
                <Rows bare className="-my-3">
                  {kinds.map((kind) => (
                    <li key={kind} className="actions gap-x-4 gap-y-0 px-4 py-1">
                      <p className="grow font-semibold">{t(`roll.export.${kind}`)}</p>
                      <ExportButtons kind={kind} />
                    </li>
                  ))}
                </Rows>
              </Section>
            </div>
          </div>
        )}
      </Loaded>
    </Page>
  );
}
